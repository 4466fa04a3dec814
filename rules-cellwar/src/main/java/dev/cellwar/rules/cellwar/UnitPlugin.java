package dev.cellwar.rules.cellwar;

/** Adds a unit to CellWar. {@code ServiceLoader} finds it, and the option {@code units} puts it on the map. */
public interface UnitPlugin {
    /** Describes the unit. */
    UnitType unit();
}
