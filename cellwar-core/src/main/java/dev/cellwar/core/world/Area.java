package dev.cellwar.core.world;

/**
 * A rectangle of at least one cell.
 *
 * @param x the column of its top left cell
 * @param y the row of its top left cell
 * @param width its number of columns
 * @param height its number of rows
 */
public record Area(long x, long y, long width, long height) {
    /** Refuses an area without cells. */
    public Area {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("an area is at least 1x1, not " + width + "x" + height);
        }
    }

    /** Returns the Chebyshev distance between the nearest cells of two areas: 0 if they overlap. */
    public long distanceTo(Area other) {
        return distanceTo(other.x, other.y, other.x + other.width - 1, other.y + other.height - 1);
    }

    long distanceTo(long left, long top, long right, long bottom) {
        long across = Math.max(x - right, left - (x + width - 1));
        long down = Math.max(y - bottom, top - (y + height - 1));
        return Math.max(0, Math.max(across, down));
    }
}
