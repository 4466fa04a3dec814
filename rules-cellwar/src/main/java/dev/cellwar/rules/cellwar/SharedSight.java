package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The cells that every player sees, and knows that the others see. A cell that an enemy sees only with a hidden unit
 * is not one of them, since showing it would give that unit away.
 */
final class SharedSight {
    private final int width;
    private final int height;
    private BitSet cells;

    SharedSight(World<UnitType> world, List<Seat> seats) {
        width = (int) world.width();
        height = (int) world.height();
        List<Entity<UnitType>> watchers = new ArrayList<>(world.entities());
        do {
            cells = seenByAll(watchers, seats);
        } while (watchers.removeIf(
                unit -> Squares.cells(Position.of(unit), unit.type().footprint()).stream()
                        .noneMatch(cell -> contains(cell.x(), cell.y()))));
    }

    boolean contains(int x, int y) {
        return cells.get(y * width + x);
    }

    private BitSet seenByAll(List<Entity<UnitType>> watchers, List<Seat> seats) {
        BitSet shared = new BitSet();
        shared.set(0, width * height);
        for (Seat seat : seats) {
            BitSet seen = new BitSet();
            watchers.stream().filter(unit -> unit.owner() == seat).forEach(unit -> addSight(unit, seen));
            shared.and(seen);
        }
        return shared;
    }

    private void addSight(Entity<UnitType> unit, BitSet seen) {
        long sight = unit.type().sight();
        long beyond = sight + unit.type().footprint();
        int left = (int) Math.max(0, unit.x() - sight);
        int end = (int) Math.min(width, unit.x() + beyond);
        for (int y = (int) Math.max(0, unit.y() - sight); y < Math.min(height, unit.y() + beyond); y++) {
            seen.set(y * width + left, y * width + end);
        }
    }
}
