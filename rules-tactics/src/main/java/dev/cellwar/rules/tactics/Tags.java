package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Tag;

/** The words through which units meet without naming each other. A plug-in may coin more. */
public final class Tags {
    /** A strike at close quarters. */
    public static final Tag MELEE = new Tag("melee");

    /** A shot from a distance. */
    public static final Tag SHOT = new Tag("shot");

    /** An ability that is neither a strike nor a shot. */
    public static final Tag SPELL = new Tag("spell");

    /** Damage that tears a wound open. */
    public static final Tag RENDING = new Tag("rending");

    /** Damage from poison. */
    public static final Tag POISON = new Tag("poison");

    /** Damage from fire. */
    public static final Tag FIRE = new Tag("fire");

    /** Damage that no trait of its target can lessen. Effects that react to it still can. */
    public static final Tag PIERCING = new Tag("pierces_traits");

    private Tags() {}
}
