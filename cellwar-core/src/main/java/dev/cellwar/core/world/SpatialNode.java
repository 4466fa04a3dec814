package dev.cellwar.core.world;

import java.util.Arrays;

/**
 * A node of the tree that finds entities by place.
 *
 * <p>An entity's key is the bits of its row and column, interleaved from the highest, and then those
 * of its id. The tree is a compressed trie of these keys with small sorted leaves. So its depth does
 * not follow the map's size, and its order depends only on where the entities are.
 */
abstract sealed class SpatialNode {
    private static final int LEAF_CAPACITY = 24;
    private static final int CELL_BITS = 2 * Integer.SIZE;

    /** An entity's top left cell as unsigned numbers, its id, and the number of its type. */
    record Entry(int x, int y, int id, int kind) {
        /** Returns the position of the first bit in which two keys differ. */
        int firstDifferentBit(int otherX, int otherY, int otherId) {
            int inCell = Math.min(
                    2 * Integer.numberOfLeadingZeros(y ^ otherY), 2 * Integer.numberOfLeadingZeros(x ^ otherX) + 1);
            return inCell < CELL_BITS ? inCell : CELL_BITS + Integer.numberOfLeadingZeros(id ^ otherId);
        }

        boolean hasBit(int position) {
            if (position >= CELL_BITS) {
                return (id << (position - CELL_BITS)) < 0;
            }
            return ((position % 2 == 0 ? y : x) << (position / 2)) < 0;
        }
    }

    int size;

    /** Returns the node that stands for this one with an entry added. */
    abstract SpatialNode with(Entry entry, int kinds);

    /** Returns the node that stands for this one with an entry taken out. */
    abstract SpatialNode without(Entry entry);

    /** Adds its entries, in order, to the end of a leaf. */
    abstract void appendTo(Leaf leaf);

    /** Adds its number of entries of each kind. */
    abstract void countInto(int[] counts);

    SpatialNode moved(Entry from, Entry to, int kinds) {
        return without(from).with(to, kinds);
    }

    /** A few entries, packed so that a search reads them without following pointers. */
    static final class Leaf extends SpatialNode {
        private static final int STRIDE = 4;

        private int[] packed = new int[4 * STRIDE];

        int x(int index) {
            return packed[index * STRIDE];
        }

        int y(int index) {
            return packed[index * STRIDE + 1];
        }

        int id(int index) {
            return packed[index * STRIDE + 2];
        }

        int kind(int index) {
            return packed[index * STRIDE + 3];
        }

        @Override
        SpatialNode with(Entry entry, int kinds) {
            int index = 0;
            for (int end = size; index < end; ) {
                int middle = (index + end) >>> 1;
                if (entry.hasBit(entry.firstDifferentBit(x(middle), y(middle), id(middle)))) {
                    index = middle + 1;
                } else {
                    end = middle;
                }
            }
            insert(index, entry);
            return size > LEAF_CAPACITY ? split(kinds) : this;
        }

        @Override
        SpatialNode without(Entry entry) {
            int index = 0;
            while (id(index) != entry.id()) {
                index++;
            }
            size--;
            System.arraycopy(packed, (index + 1) * STRIDE, packed, index * STRIDE, (size - index) * STRIDE);
            return this;
        }

        @Override
        void appendTo(Leaf leaf) {
            for (int i = 0; i < size; i++) {
                leaf.insert(leaf.size, entry(i));
            }
        }

        @Override
        void countInto(int[] counts) {
            for (int i = 0; i < size; i++) {
                counts[kind(i)]++;
            }
        }

        private Entry entry(int index) {
            return new Entry(x(index), y(index), id(index), kind(index));
        }

        private void insert(int index, Entry entry) {
            if (size * STRIDE == packed.length) {
                packed = Arrays.copyOf(packed, 2 * packed.length);
            }
            int at = index * STRIDE;
            System.arraycopy(packed, at, packed, at + STRIDE, (size++ - index) * STRIDE);
            packed[at] = entry.x();
            packed[at + 1] = entry.y();
            packed[at + 2] = entry.id();
            packed[at + 3] = entry.kind();
        }

        private Branch split(int kinds) {
            int depth = entry(0).firstDifferentBit(x(size - 1), y(size - 1), id(size - 1));
            Leaf low = new Leaf();
            Leaf high = new Leaf();
            for (int i = 0; i < size; i++) {
                Leaf half = entry(i).hasBit(depth) ? high : low;
                half.insert(half.size, entry(i));
            }
            return new Branch(entry(0), depth, low, high, kinds);
        }
    }

    /** The entries whose keys agree up to some depth, parted by the bit there. */
    static final class Branch extends SpatialNode {
        // The box that holds the top left cell of every entity below.
        final long left;
        final long top;
        final long right;
        final long bottom;
        // Where the low half's box ends, and the high half's begins.
        final long lowRight;
        final long lowBottom;
        final long highLeft;
        final long highTop;

        final int[] countByKind;
        private final int depth;
        private final int sampleId;
        SpatialNode low;
        SpatialNode high;

        private Branch(Entry sample, int depth, SpatialNode low, SpatialNode high, int kinds) {
            this.depth = depth;
            this.low = low;
            this.high = high;
            sampleId = sample.id();
            left = Integer.toUnsignedLong(sample.x()) & ~freeBits(depth / 2);
            top = Integer.toUnsignedLong(sample.y()) & ~freeBits((depth + 1) / 2);
            right = left | freeBits(depth / 2);
            bottom = top | freeBits((depth + 1) / 2);
            lowRight = left | freeBits((depth + 1) / 2);
            lowBottom = top | freeBits((depth + 2) / 2);
            highLeft = right - (lowRight - left);
            highTop = bottom - (lowBottom - top);
            size = low.size + high.size;
            countByKind = new int[kinds];
            low.countInto(countByKind);
            high.countInto(countByKind);
        }

        /** Returns the mask of a coordinate's bits below those that are fixed. */
        private static long freeBits(int fixed) {
            return 0xFFFF_FFFFL >>> fixed;
        }

        int firstDifferentBit(Entry entry) {
            return entry.firstDifferentBit((int) left, (int) top, sampleId);
        }

        /** Returns whether an entry is, or would be put, below this branch. */
        boolean covers(Entry entry) {
            return firstDifferentBit(entry) >= depth;
        }

        @Override
        SpatialNode with(Entry entry, int kinds) {
            if (!covers(entry)) {
                int splitDepth = firstDifferentBit(entry);
                SpatialNode alone = new Leaf().with(entry, kinds);
                return entry.hasBit(splitDepth)
                        ? new Branch(entry, splitDepth, this, alone, kinds)
                        : new Branch(entry, splitDepth, alone, this, kinds);
            }
            size++;
            countByKind[entry.kind()]++;
            return replace(entry, half(entry).with(entry, kinds));
        }

        @Override
        SpatialNode without(Entry entry) {
            size--;
            countByKind[entry.kind()]--;
            replace(entry, half(entry).without(entry));
            if (size <= LEAF_CAPACITY / 2) {
                Leaf merged = new Leaf();
                appendTo(merged);
                return merged;
            }
            return low.size == 0 ? high : high.size == 0 ? low : this;
        }

        @Override
        SpatialNode moved(Entry from, Entry to, int kinds) {
            boolean sameHalf = from.firstDifferentBit(to.x(), to.y(), to.id()) > depth;
            return sameHalf ? replace(from, half(from).moved(from, to, kinds)) : super.moved(from, to, kinds);
        }

        @Override
        void appendTo(Leaf leaf) {
            low.appendTo(leaf);
            high.appendTo(leaf);
        }

        @Override
        void countInto(int[] counts) {
            Arrays.setAll(counts, kind -> counts[kind] + countByKind[kind]);
        }

        private SpatialNode half(Entry entry) {
            return entry.hasBit(depth) ? high : low;
        }

        private Branch replace(Entry entry, SpatialNode half) {
            // Most changes keep the node, and storing it again would only make work for the collector.
            if (half != low && half != high) {
                if (entry.hasBit(depth)) {
                    high = half;
                } else {
                    low = half;
                }
            }
            return this;
        }
    }
}
