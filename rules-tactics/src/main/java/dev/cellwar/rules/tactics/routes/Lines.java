package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The runs of blocked cells on all rows, on all columns, or on all diagonals of one slant. It is immutable. */
final class Lines {
    /** A place along a line is packed above a run's length, or above a block's index. */
    private static final int LOW_BITS = 31;

    private static final long LOW_MASK = (1L << LOW_BITS) - 1;

    /** The way in which places along a line count up: south, or one of the three to the east. */
    private final Direction forward;
    /** The lines that cross a block, in order. */
    private final long[] numbers;
    /** Where each line's runs begin, and at last where they end. */
    private final int[] starts;

    private final long[] runs;

    /** Finds the runs, and joins the blocks that share one. */
    Lines(Direction forward, List<Area> blocks, Clusters clusters) {
        this.forward = forward;
        long[] firstLines = blocks.stream().mapToLong(this::firstLine).toArray();
        int[] waiting = IntStream.range(0, blocks.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> firstLines[index]))
                .mapToInt(Integer::intValue)
                .toArray();
        LongStream.Builder allNumbers = LongStream.builder();
        IntStream.Builder allStarts = IntStream.builder().add(0);
        LongStream.Builder allRuns = LongStream.builder();
        long[] crossed = new long[blocks.size()];
        int count = 0;
        int next = 0;
        int runCount = 0;
        for (long line = 0; count > 0 || next < waiting.length; line++) {
            line = count > 0 ? line : firstLines[waiting[next]];
            while (next < waiting.length && firstLines[waiting[next]] == line) {
                crossed[count++] = waiting[next++];
            }
            for (int i = 0; i < count; i++) {
                crossed[i] = (firstPlace(blocks.get(low(crossed[i])), line) << LOW_BITS) | low(crossed[i]);
            }
            Arrays.sort(crossed, 0, count);
            for (int i = 0; i < count; runCount++) {
                long first = crossed[i];
                long end = place(first);
                for (; i < count && place(crossed[i]) <= end; i++) {
                    end = Math.max(end, lastPlace(blocks.get(low(crossed[i])), line) + 1);
                    clusters.join(low(crossed[i]), low(first));
                }
                allRuns.add((place(first) << LOW_BITS) | (end - place(first)));
            }
            allNumbers.add(line);
            allStarts.add(runCount);
            count = keepCrossing(line + 1, crossed, count, blocks);
        }
        numbers = allNumbers.build().toArray();
        starts = allStarts.build().toArray();
        runs = allRuns.build().toArray();
    }

    /**
     * Returns how many cells in a row, from one on, are as open or as blocked as that one: a positive
     * number for open cells, and a negative one for blocked cells.
     *
     * @param direction the forward one, or its opposite
     */
    long stretch(Cell from, Direction direction) {
        int line = Arrays.binarySearch(numbers, line(from.x(), from.y()));
        if (line < 0) {
            return Long.MAX_VALUE;
        }
        long place = forward.dx == 0 ? from.y() : from.x();
        int after = -1 - Arrays.binarySearch(runs, starts[line], starts[line + 1], (place << LOW_BITS) | LOW_MASK);
        boolean isFirst = after == starts[line];
        long end = isFirst ? 0 : place(runs[after - 1]) + low(runs[after - 1]);
        if (place < end) {
            return direction == forward ? place - end : place(runs[after - 1]) - place - 1;
        }
        if (direction == forward) {
            return after == starts[line + 1] ? Long.MAX_VALUE : place(runs[after]) - place;
        }
        return isFirst ? Long.MAX_VALUE : place - end + 1;
    }

    private int keepCrossing(long line, long[] crossed, int count, List<Area> blocks) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (lastLine(blocks.get(low(crossed[i]))) >= line) {
                crossed[kept++] = crossed[i];
            }
        }
        return kept;
    }

    private long line(long x, long y) {
        return forward.dx * y - forward.dy * x;
    }

    private long firstLine(Area block) {
        return line(forward.dy > 0 ? right(block) : block.x(), block.y());
    }

    private long lastLine(Area block) {
        return line(forward.dy > 0 ? block.x() : right(block), bottom(block));
    }

    private long firstPlace(Area block, long line) {
        return switch (forward) {
            case SOUTH -> block.y();
            case SOUTH_EAST -> Math.max(block.x(), block.y() - line);
            case NORTH_EAST -> Math.max(block.x(), line - bottom(block));
            default -> block.x();
        };
    }

    private long lastPlace(Area block, long line) {
        return switch (forward) {
            case SOUTH -> bottom(block);
            case SOUTH_EAST -> Math.min(right(block), bottom(block) - line);
            case NORTH_EAST -> Math.min(right(block), line - block.y());
            default -> right(block);
        };
    }

    private static long right(Area block) {
        return block.x() + block.width() - 1;
    }

    private static long bottom(Area block) {
        return block.y() + block.height() - 1;
    }

    private static long place(long packed) {
        return packed >>> LOW_BITS;
    }

    private static int low(long packed) {
        return (int) (packed & LOW_MASK);
    }
}
