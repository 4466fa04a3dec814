package dev.cellwar.rules.seabattle.grid;

import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cell indices, as a chain of 128-bit blocks. The usual board is one block, so
 * a shot copies one small object and no array. Sets that meet belong to boards of one size.
 */
public record Cells(long low, long high, @Nullable Cells rest) {
    private static final int BLOCK = 2 * Long.SIZE;
    private static final long LOW_BIT_OF_BYTES = 0x0101010101010101L;
    private static final long HIGH_BIT_OF_BYTES = 0x8080808080808080L;
    /** At 8 * b + n: where the n-th set bit of the byte b is. Never written after it is made. */
    private static final byte[] PLACE_IN_BYTE = placesInBytes();

    /** Collects the cells of a board. */
    public static final class Builder {
        private final long[] words;

        public Builder(int area) {
            words = new long[2 * ((area + BLOCK - 1) / BLOCK)];
        }

        public void add(int cell) {
            words[cell >> 6] |= 1L << cell;
        }

        public Cells build() {
            return from(0);
        }

        private Cells from(int word) {
            return new Cells(words[word], words[word + 1], word + 2 < words.length ? from(word + 2) : null);
        }
    }

    public static Cells all(int area) {
        Builder cells = new Builder(area);
        for (int cell = 0; cell < area; cell++) {
            cells.add(cell);
        }
        return cells.build();
    }

    public boolean contains(int cell) {
        if (rest != null && cell >= BLOCK) {
            return rest.contains(cell - BLOCK);
        }
        long inHigh = ifInHigh(cell);
        return (((low & ~inHigh) | (high & inHigh)) & (1L << cell)) != 0;
    }

    public Cells without(int cell) {
        if (rest != null && cell >= BLOCK) {
            return new Cells(low, high, rest.without(cell - BLOCK));
        }
        long inHigh = ifInHigh(cell);
        long bit = 1L << cell;
        return new Cells(low & ~(bit & ~inHigh), high & ~(bit & inHigh), rest);
    }

    public boolean intersects(Cells other) {
        return ((low & other.low) | (high & other.high)) != 0
                || (rest != null && other.rest != null && rest.intersects(other.rest));
    }

    public int size() {
        return Long.bitCount(low) + Long.bitCount(high) + (rest == null ? 0 : rest.size());
    }

    /** Returns the cell that has this many lower ones in the set. */
    public int get(int rank) {
        int inLow = Long.bitCount(low);
        if (rest != null && rank >= inLow + Long.bitCount(high)) {
            return BLOCK + rest.get(rank - inLow - Long.bitCount(high));
        }
        int inHigh = (inLow - 1 - rank) >> 31;
        return (Long.SIZE & inHigh) + placeOfBit((low & ~inHigh) | (high & inHigh), rank - (inLow & inHigh));
    }

    /** All ones for a cell of the high word, else zero: a branch here would be mispredicted on every third shot. */
    private static long ifInHigh(int cell) {
        return (Long.SIZE - 1L - cell) >> 63;
    }

    /** Finds a set bit by rank without a loop: running totals per byte pick the byte, and a table the bit. */
    private static int placeOfBit(long word, int rank) {
        long pairs = word - ((word >>> 1) & 0x5555555555555555L);
        long nibbles = (pairs & 0x3333333333333333L) + ((pairs >>> 2) & 0x3333333333333333L);
        long totals = ((nibbles + (nibbles >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * LOW_BIT_OF_BYTES;
        int shift = 8 * Long.bitCount((((rank * LOW_BIT_OF_BYTES) | HIGH_BIT_OF_BYTES) - totals) & HIGH_BIT_OF_BYTES);
        int before = (int) ((totals << 8) >>> shift) & 0xFF;
        return shift + PLACE_IN_BYTE[8 * ((int) (word >>> shift) & 0xFF) + rank - before];
    }

    private static byte[] placesInBytes() {
        byte[] places = new byte[256 * 8];
        for (int value = 0; value < 256; value++) {
            for (int bits = value, rank = 0; bits != 0; bits &= bits - 1, rank++) {
                places[8 * value + rank] = (byte) Integer.numberOfTrailingZeros(bits);
            }
        }
        return places;
    }
}
