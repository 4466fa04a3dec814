package dev.cellwar.server.browser;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Preview;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.server.host.HostedGame;
import java.util.List;

/** What a player may ask about a move before making it. Each answer comes from that player's view alone. */
final class Advice {
    record VectorPreview(int dx, int dy, List<Integer> destroyed, List<Integer> broken, List<Integer> blocked) {
        static VectorPreview of(Direction vector, Preview preview) {
            return new VectorPreview(
                    vector.dx(), vector.dy(), preview.destroyed(), preview.broken(), preview.blocked());
        }
    }

    record Hint(JsonNode move) {}

    private Advice() {}

    /** Previews each action that a CellWar unit has now. An enemy's id gets the answer that an unknown one does. */
    static List<VectorPreview> previews(HostedGame game, Seat seat, int unitId) {
        if (!game.rules().id().equals("cellwar")) {
            throw new BadInputException("only CellWar has previews");
        }
        if (!game.acting().contains(seat)) {
            return List.of();
        }
        CellWarView view = game.observe(seat, CellWar.class).view();
        return view.myUnits().stream()
                .filter(unit -> unit.id() == unitId)
                .flatMap(unit -> unit.validActions().stream()
                        .map(vector -> VectorPreview.of(vector, CellWar.preview(view, unit.towards(vector)))))
                .toList();
    }

    /** Returns a copy of the mover's position, so that the match is free while the solver works. */
    static Observation<CubesMove, CubesView> positionToHintAt(HostedGame game, Seat seat) {
        if (!game.rules().id().equals("cubes")) {
            throw new BadInputException("only Dice Thousand has hints");
        }
        if (!game.acting().contains(seat)) {
            throw new RefusedException(game.isOver() ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN);
        }
        return game.observe(seat, Cubes.class).snapshot();
    }

    static Hint hint(Observation<CubesMove, CubesView> position) {
        return new Hint(Json.tagged(Bots.named(new Cubes(), "optimal", 0).choose(position)));
    }
}
