package dev.cellwar.core.world;

/**
 * A word that describes an event, so that effects can react to it without knowing its cause. Keep it
 * in a constant.
 *
 * @param name lower case, with underscores; tags with one name are the same
 */
public record Tag(String name) {
    /** For an effect that {@linkplain EffectType#reactsTo reacts to} every event, even one without tags. */
    public static final Tag ANY = new Tag("*");
}
