package dev.cellwar.presentation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;

/** The best move in Dice Thousand, from the mover's view alone. */
public final class DiceHints {
    public record Hint(JsonNode move) {}

    private DiceHints() {}

    /** Returns a copy of the mover's position, so that the match is free while the solver works. */
    @SuppressWarnings("unchecked") // The id says which rules these are.
    public static Observation<CubesMove, CubesView> position(
            RuleSet<?, ?, ?> rules, Observation<?, ?> observation, boolean acts, boolean isOver) {
        if (!rules.id().equals("cubes")) {
            throw new BadInputException("only Dice Thousand has hints");
        }
        if (!acts) {
            throw new RefusedException(isOver ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN);
        }
        return (Observation<CubesMove, CubesView>) observation.snapshot();
    }

    public static Hint at(Observation<CubesMove, CubesView> position) {
        return new Hint(Json.tagged(Bots.named(new Cubes(), "optimal", 0).choose(position)));
    }
}
