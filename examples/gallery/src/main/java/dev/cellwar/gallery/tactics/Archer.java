package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.rules.tactics.UnitAlias;
import dev.cellwar.rules.tactics.units.Hunter;

/** The older edition's name for a hunter, who had no ability then. */
public final class Archer extends UnitAlias {
    public Archer() {
        super("archer", new Hunter(), HP, Hunter.AGILITY, STRENGTH, RANGE);
    }
}
