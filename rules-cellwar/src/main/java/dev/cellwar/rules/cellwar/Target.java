package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;

/** What a unit finds along a vector. */
public enum Target {
    /** The vector is (0,0). */
    ITSELF,
    /** A cell with nothing in it. */
    EMPTY,
    /** Another player's unit. */
    ENEMY,
    /** Another of the player's own units. */
    FRIEND,
    /** No cell: the map ends. */
    EDGE;

    static Target of(Entity<UnitType> unit, Direction direction) {
        if (direction == Direction.STAY) {
            return ITSELF;
        }
        World<UnitType> world = unit.world();
        long x = unit.x() + direction.dx();
        long y = unit.y() + direction.dy();
        if (world.isFree(x, y)) {
            return EMPTY;
        }
        Entity<UnitType> occupant = world.at(x, y);
        return occupant == null ? EDGE : occupant.owner() == unit.owner() ? FRIEND : ENEMY;
    }
}
