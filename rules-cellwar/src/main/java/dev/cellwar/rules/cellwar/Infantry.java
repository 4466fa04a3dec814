package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.UnitAbility.advance;
import static dev.cellwar.rules.cellwar.UnitAbility.stay;

/** Moves and attacks, or digs in. */
public final class Infantry implements UnitPlugin {
    /** The type, for telling units apart. */
    public static final UnitType TYPE =
            UnitType.named("infantry").symbol('I').abilities(advance(), stay("fortify", Fortification::digIn));

    @Override
    public UnitType unit() {
        return TYPE;
    }
}
