package dev.cellwar.rules.tactics;

/**
 * Adds a unit to Tactics. Name the class in {@code META-INF/services/dev.cellwar.rules.tactics.UnitPlugin},
 * and scenarios gain its {@code SPAWN_} command.
 */
public interface UnitPlugin {
    /** Returns the unit's rule card. */
    UnitType unit();
}
