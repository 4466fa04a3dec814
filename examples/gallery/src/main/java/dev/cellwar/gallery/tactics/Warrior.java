package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.rules.tactics.UnitAlias;
import dev.cellwar.rules.tactics.units.Swordsman;

/** The older edition's name for a swordsman, who had no ability then. */
public final class Warrior extends UnitAlias {
    public Warrior() {
        super("warrior", new Swordsman(), HP, STRENGTH);
    }
}
