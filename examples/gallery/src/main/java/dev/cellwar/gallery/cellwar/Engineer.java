package dev.cellwar.gallery.cellwar;

import static dev.cellwar.rules.cellwar.AimedAbility.make;
import static dev.cellwar.rules.cellwar.AimedAbility.move;
import static dev.cellwar.rules.cellwar.AimedAbility.onItself;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;

/** Moves; or stays, and becomes a stable. */
public final class Engineer implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("engineer")
                .abilities(move(), onItself("build", engineer -> engineer.become(Stable.TYPE)));
    }

    /** Makes cavalry every second turn. */
    public static final class Stable implements UnitPlugin {
        private static final int TURNS = 2;
        private static final Attribute TRAINING = new Attribute("training");

        static final UnitType TYPE = UnitType.named("stable")
                .symbol('H')
                .attribute(TRAINING, 0)
                .eachTurn(stable -> stable.set(TRAINING, Math.min(TURNS, stable.get(TRAINING) + 1)))
                .abilities(make(Cavalry.TYPE)
                        .onlyIf(stable -> stable.get(TRAINING) == TURNS)
                        .then(stable -> stable.set(TRAINING, 0)));

        @Override
        public UnitType unit() {
            return TYPE;
        }
    }
}
