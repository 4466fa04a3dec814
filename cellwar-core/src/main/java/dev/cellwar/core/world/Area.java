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
    private static final long FAR_OFF_THE_MAP = 1L << 61;

    /** Refuses an area without cells. */
    public Area {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("an area is at least 1x1, not " + width + "x" + height);
        }
    }

    /** Returns the Chebyshev distance between the nearest cells of two areas: 0 if they overlap. */
    public long distanceTo(Area other) {
        long across = x <= other.x ? gap(x, width, other.x) : gap(other.x, other.width, x);
        long down = y <= other.y ? gap(y, height, other.y) : gap(other.y, other.height, y);
        return Math.max(across, down);
    }

    /** Returns this area with its edges no further out than a range query can calculate with. */
    Area withoutOverflow() {
        long left = clamp(x);
        long top = clamp(y);
        return new Area(left, top, clamp(last(x, width)) - left + 1, clamp(last(y, height)) - top + 1);
    }

    /** Returns the distance to a box on the map, for an area that is {@linkplain #withoutOverflow near enough}. */
    long distanceTo(long left, long top, long right, long bottom) {
        long across = Math.max(x - right, left - (x + width - 1));
        long down = Math.max(y - bottom, top - (y + height - 1));
        return Math.max(0, Math.max(across, down));
    }

    /** Returns how far a coordinate lies past the end of a span that begins no later, up to the largest number. */
    private static long gap(long start, long length, long later) {
        long end = last(start, length);
        if (later <= end) {
            return 0;
        }
        return later - end < 0 ? Long.MAX_VALUE : later - end;
    }

    private static long last(long start, long length) {
        return start > Long.MAX_VALUE - (length - 1) ? Long.MAX_VALUE : start + (length - 1);
    }

    private static long clamp(long coordinate) {
        return Math.max(-FAR_OFF_THE_MAP, Math.min(FAR_OFF_THE_MAP, coordinate));
    }
}
