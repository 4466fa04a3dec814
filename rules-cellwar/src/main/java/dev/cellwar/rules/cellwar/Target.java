package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a unit finds along a vector. An {@linkplain UnitType#obstacle obstacle} is no target at all. */
public enum Target {
    /** The vector is (0,0). */
    ITSELF,
    /** A cell in sight with nothing in it. */
    EMPTY,
    /** Another player's unit, in sight. */
    ENEMY,
    /** Another of the player's own units. */
    FRIEND,
    /** No cell: the map ends. */
    EDGE,
    /** A thing in sight that belongs to nobody. */
    NEUTRAL,
    /** A cell that is out of the player's sight, whatever it holds. */
    UNSEEN;

    /** Returns what a unit would meet in one step, or null for an obstacle. */
    static @Nullable Target of(Entity<UnitType> unit, Direction direction) {
        if (direction == Direction.STAY) {
            return ITSELF;
        }
        long x = unit.x() + direction.dx();
        long y = unit.y() + direction.dy();
        int side = unit.type().footprint();
        return side == 1 ? inCell(unit, x, y) : inSquare(unit, x, y, side);
    }

    /** Returns what a unit's owner sees in a square of cells, apart from the unit itself, or null for an obstacle. */
    static @Nullable Target inSquare(Entity<UnitType> unit, long left, long top, int side) {
        World<UnitType> world = unit.world();
        if (!world.contains(left, top) || !world.contains(left + side - 1, top + side - 1)) {
            return EDGE;
        }
        Target found = EMPTY;
        for (int cell = 0; cell < side * side; cell++) {
            long x = left + cell % side;
            long y = top + cell / side;
            if (!unit.equals(world.at(x, y))) {
                Target here = isSeen(unit, x, y) ? inCell(unit, x, y) : UNSEEN;
                if (here == null) {
                    return null;
                }
                found = here.precedence() > found.precedence() ? here : found;
            }
        }
        return found;
    }

    /** Returns whether a unit's owner sees a cell on the map. */
    static boolean isSeen(Entity<UnitType> unit, long x, long y) {
        // The unit's own sight answers most questions without reading the fog's journal.
        return unit.area().distanceTo(new Area(x, y, 1, 1)) <= unit.type().sight()
                || unit.world().sight(Objects.requireNonNull(unit.owner())).sees((int) x, (int) y);
    }

    static @Nullable Target inCell(Entity<UnitType> unit, long x, long y) {
        World<UnitType> world = unit.world();
        if (world.isFree(x, y)) {
            return EMPTY;
        }
        Entity<UnitType> occupant = world.at(x, y);
        if (occupant == null) {
            return EDGE;
        } else if (occupant.owner() == null) {
            return occupant.type().isObstacle() ? null : NEUTRAL;
        }
        return occupant.owner() == unit.owner() ? FRIEND : ENEMY;
    }

    /** Of the things in a square, the one with the highest number stands for all. */
    private int precedence() {
        return switch (this) {
            case FRIEND -> 4;
            case ENEMY -> 3;
            case NEUTRAL -> 2;
            case UNSEEN -> 1;
            default -> 0;
        };
    }
}
