package dev.cellwar.rules.cellwar;

import org.jspecify.annotations.Nullable;

/**
 * What a move would do to one unit or neutral thing.
 *
 * @param unitId its id; 0 for one that would be new on the map
 * @param before null for one that would be new on the map
 * @param after null for one that would leave the map
 */
public record Change(
        int unitId, @Nullable State before, @Nullable State after) {
    /**
     * A thing on the map at one moment.
     *
     * @param owner the number of its player, or 0 if it is neutral
     * @param unitType what it is
     * @param position its top left cell
     */
    public record State(int owner, UnitKind unitType, Position position) {}
}
