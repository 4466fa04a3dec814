package dev.cellwar.core.world;

/**
 * A named number that entities of some types carry, such as hit points. Keep it in a constant.
 *
 * @param name lower case, with underscores; attributes with one name are the same
 */
public record Attribute(String name) {}
