package dev.cellwar.rules.tactics.units;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Flies two steps a turn over anything, and claws at what is under or beside it. */
public final class Raven implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("raven")
                .fields(HP, STRENGTH)
                .flying()
                .trait(Trait.reachedAt(Raven::airborne))
                .actions(strike(STRENGTH).at(raven -> new Range(0, 1)), march(2));
    }

    /** It is out of reach in melee, and a shot at it spends a cell of its range on the climb. */
    private static Range airborne(Tag kind, Range usual) {
        if (kind.equals(Tags.MELEE)) {
            return Range.NONE;
        }
        return kind.equals(Tags.SHOT) ? usual.shifted(-1) : usual;
    }
}
