package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Range;

/** Whether a shot's straight line, from the centre of one cell to that of another, is blocked. */
final class LineOfFire {
    private static final Range TOUCHING = new Range(0, 0);

    private LineOfFire() {}

    /** Between larger units the line joins their nearest cells. Neither of the two blocks it. */
    static boolean isBlocked(Entity<UnitType> shooter, Entity<UnitType> target) {
        Cell from = nearest(shooter.area(), target.x(), target.y());
        Cell to = nearest(target.area(), from.x(), from.y());
        Area box = new Area(
                Math.min(from.x(), to.x()),
                Math.min(from.y(), to.y()),
                Math.abs(to.x() - from.x()) + 1,
                Math.abs(to.y() - from.y()) + 1);
        for (Entity<UnitType> blocker :
                shooter.world().within(box, type -> type.blocksShots() ? TOUCHING : Range.NONE)) {
            if (!blocker.equals(shooter) && !blocker.equals(target) && splits(from, to, blocker.area())) {
                return true;
            }
        }
        return false;
    }

    private static Cell nearest(Area cells, long x, long y) {
        return new Cell(
                Math.max(cells.x(), Math.min(x, cells.x() + cells.width() - 1)),
                Math.max(cells.y(), Math.min(y, cells.y() + cells.height() - 1)));
    }

    /** Returns whether an area has corners on both sides of the line. One that only touches it has not. */
    private static boolean splits(Cell from, Cell to, Area cells) {
        boolean onLeft = false;
        boolean onRight = false;
        for (int corner = 0; corner < 4; corner++) {
            // In half cells from the line's start, so that corners and centres are all whole numbers.
            long x = 2 * (cells.x() + corner % 2 * cells.width() - from.x()) - 1;
            long y = 2 * (cells.y() + corner / 2 * cells.height() - from.y()) - 1;
            int side = compareProducts(to.x() - from.x(), y, to.y() - from.y(), x);
            onLeft |= side < 0;
            onRight |= side > 0;
        }
        return from.equals(to) || (onLeft && onRight);
    }

    /** Compares a * b with c * d, which on the largest maps do not fit a long. */
    private static int compareProducts(long a, long b, long c, long d) {
        int high = Long.compare(Math.multiplyHigh(a, b), Math.multiplyHigh(c, d));
        return high != 0 ? high : Long.compareUnsigned(a * b, c * d);
    }
}
