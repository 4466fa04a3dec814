package dev.cellwar.server.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.server.host.HostedGame;

/** The best move in Dice Thousand, from the mover's view alone. */
final class DiceHints {
    record Hint(JsonNode move) {}

    private DiceHints() {}

    /** Returns a copy of the mover's position, so that the match is free while the solver works. */
    static Observation<CubesMove, CubesView> position(HostedGame game, Seat seat) {
        if (!game.rules().id().equals("cubes")) {
            throw new BadInputException("only Dice Thousand has hints");
        }
        if (!game.acting().contains(seat)) {
            throw new RefusedException(game.isOver() ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN);
        }
        return game.observe(seat, Cubes.class).snapshot();
    }

    static Hint at(Observation<CubesMove, CubesView> position) {
        return new Hint(Json.tagged(Bots.named(new Cubes(), "optimal", 0).choose(position)));
    }
}
