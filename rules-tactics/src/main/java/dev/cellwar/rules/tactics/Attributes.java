package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;

/** The attributes that several units share. A unit declares those of its own in its own file. */
public final class Attributes {
    /** Hit points. Every unit has them, and dies at 0. */
    public static final Attribute HP = new Attribute("hp");

    /** The damage of a strike. */
    public static final Attribute STRENGTH = new Attribute("strength");

    /** The longest distance of a shot. */
    public static final Attribute RANGE = new Attribute("range");

    /** How often an ability fires, in thousandths. */
    public static final Attribute CHANCE = new Attribute("chance");

    /** How many turns a unit takes in a row each round. Every unit has it, with a base of 1 unless it is a field. */
    public static final Attribute TURNS = new Attribute("turns_a_round");

    // Every unit carries these too, but no scenario field sets them.
    static final Attribute ID = new Attribute("id");
    static final Attribute STARTING_HP = new Attribute("starting_hp");

    private Attributes() {}
}
