package dev.cellwar.core.world;

import dev.cellwar.core.world.SpatialNode.Branch;
import dev.cellwar.core.world.SpatialNode.Entry;
import dev.cellwar.core.world.SpatialNode.Leaf;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The answer to a range query. It counts and skips whole branches, and so never lists what is not asked for. */
final class RangeQuery<T extends EntityType> extends AbstractList<Entity<T>> {
    private static final long FARTHEST = 1L << 62;
    private static final int PARTLY_IN_RANGE = -1;

    private final IntFunction<@Nullable Entity<T>> byId;
    private final SpatialNode root;
    private final Area from;
    private final @Nullable Entry excluded;
    // By kind. An overhang is how far an entity extends past its top left cell.
    private final Range[] ranges;
    private final int[] overhangs;
    // The box outside which no top left cell is in range.
    private final long left;
    private final long top;
    private final long right;
    private final long bottom;

    private final int size;
    // One walk passes over `skip` entities, and then takes `wanted` of them.
    private int skip;
    private int wanted;
    private List<Entity<T>> taken = List.of();

    RangeQuery(
            IntFunction<@Nullable Entity<T>> byId,
            SpatialIndex<T> index,
            Area from,
            @Nullable Entity<T> excluded,
            Function<? super T, Range> rangeOf) {
        this.byId = byId;
        this.root = index.root;
        this.from = from;
        this.excluded = excluded == null || !excluded.isAlive() ? null : index.entryOf(excluded);
        ranges = new Range[index.kinds.size()];
        overhangs = new int[ranges.length];
        long before = -1;
        long after = -1;
        for (int kind = 0; kind < ranges.length; kind++) {
            T type = index.kinds.get(kind);
            ranges[kind] = rangeOf.apply(type);
            overhangs[kind] = Math.max(0, type.footprint() - 1);
            if (!ranges[kind].isEmpty()) {
                long reach = Math.min(FARTHEST, ranges[kind].max());
                before = Math.max(before, reach + overhangs[kind]);
                after = Math.max(after, reach);
            }
        }
        left = from.x() - before;
        top = from.y() - before;
        right = from.x() + from.width() - 1 + after;
        bottom = from.y() + from.height() - 1 + after;
        skip = Integer.MAX_VALUE;
        wanted = 1;
        walk(root);
        size = Integer.MAX_VALUE - skip;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Entity<T> get(int index) {
        return take(Objects.checkIndex(index, size), 1).get(0);
    }

    @Override
    public Iterator<Entity<T>> iterator() {
        return take(0, size).iterator();
    }

    private List<Entity<T>> take(int first, int count) {
        skip = first;
        wanted = count;
        taken = new ArrayList<>(count);
        walk(root);
        return taken;
    }

    private void walk(SpatialNode node) {
        if (wanted == 0) {
            return;
        }
        if (node instanceof Leaf leaf) {
            scan(leaf);
            return;
        }
        Branch branch = (Branch) node;
        if (branch.left > right || branch.right < left || branch.top > bottom || branch.bottom < top) {
            return;
        }
        int count = countWhole(branch);
        if (count != PARTLY_IN_RANGE && count <= skip) {
            skip -= count;
            return;
        }
        if (branch.lowRight >= left && branch.lowBottom >= top) {
            walk(branch.low);
        }
        if (branch.highLeft <= right && branch.highTop <= bottom) {
            walk(branch.high);
        }
    }

    /** Counts a branch's entities in range, or returns PARTLY_IN_RANGE if that takes a look inside. */
    private int countWhole(Branch box) {
        if (box.left < left || box.right > right || box.top < top || box.bottom > bottom) {
            return PARTLY_IN_RANGE;
        }
        int count = 0;
        for (int kind = 0; kind < ranges.length; kind++) {
            Range range = ranges[kind];
            long nearest =
                    from.distanceTo(box.left, box.top, box.right + overhangs[kind], box.bottom + overhangs[kind]);
            long farthest = Math.max(distance(box.left, box.top, kind), distance(box.right, box.bottom, kind));
            if (box.countByKind[kind] == 0 || range.isEmpty() || nearest > range.max() || farthest < range.min()) {
                continue;
            }
            boolean holdsExcluded = excluded != null && excluded.kind() == kind && box.covers(excluded);
            if (nearest < range.min() || farthest > range.max() || holdsExcluded) {
                return PARTLY_IN_RANGE;
            }
            count += box.countByKind[kind];
        }
        return count;
    }

    private void scan(Leaf leaf) {
        int excludedId = excluded == null ? 0 : excluded.id();
        for (int i = 0; i < leaf.size && wanted > 0; i++) {
            long x = Integer.toUnsignedLong(leaf.x(i));
            long y = Integer.toUnsignedLong(leaf.y(i));
            // One test of signs, since four branches would each be hard to predict.
            boolean inBox = ((x - left) | (right - x) | (y - top) | (bottom - y)) >= 0;
            if (inBox && leaf.id(i) != excludedId && ranges[leaf.kind(i)].contains(distance(x, y, leaf.kind(i)))) {
                skipOrTake(leaf.id(i));
            }
        }
    }

    private void skipOrTake(int id) {
        if (skip > 0) {
            skip--;
        } else {
            taken.add(Objects.requireNonNull(byId.apply(id), "the world has changed since this query"));
            wanted--;
        }
    }

    private long distance(long x, long y, int kind) {
        return from.distanceTo(x, y, x + overhangs[kind], y + overhangs[kind]);
    }
}
