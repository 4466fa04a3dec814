package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Questions about a square of cells, given by its top left cell and its side. They ignore the fog. */
final class Squares {
    private Squares() {}

    /** Returns whether a square is on the map and holds nothing, or only the one unit. */
    static boolean isFree(World<UnitType> world, long x, long y, int side, @Nullable Entity<UnitType> except) {
        return world.contains(x, y)
                && world.contains(x + side - 1, y + side - 1)
                && occupants(world, x, y, side, except).isEmpty();
    }

    /** Returns all but one of the things with a cell in a small square, row by row. */
    static List<Entity<UnitType>> occupants(
            World<UnitType> world, long x, long y, int side, @Nullable Entity<UnitType> except) {
        List<Entity<UnitType>> found = new ArrayList<>(1);
        for (int cell = 0; cell < side * side; cell++) {
            Entity<UnitType> occupant = world.at(x + cell % side, y + cell / side);
            if (occupant != null && !occupant.equals(except) && !found.contains(occupant)) {
                found.add(occupant);
            }
        }
        return found;
    }

    /** Returns a square's cells, row by row. */
    static List<Position> cells(Position corner, int side) {
        List<Position> cells = new ArrayList<>(side * side);
        for (int cell = 0; cell < side * side; cell++) {
            cells.add(new Position(corner.x() + cell % side, corner.y() + cell / side));
        }
        return cells;
    }
}
