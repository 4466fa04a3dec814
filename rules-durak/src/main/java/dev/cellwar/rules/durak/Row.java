package dev.cellwar.rules.durak;

/** Up to eight cards in the order in which they were put, held in a {@code long} with a byte for each. */
final class Row {
    static final long EMPTY = 0;

    private Row() {}

    static long add(long row, int card) {
        return row << Byte.SIZE | (card + 1);
    }

    static int length(long row) {
        return Long.BYTES - (Long.numberOfLeadingZeros(row) >>> 3);
    }

    static Card get(long row, int position) {
        return last(row >>> (Byte.SIZE * (length(row) - 1 - position)));
    }

    static Card last(long row) {
        return Card.at((int) (row & 0xFF) - 1);
    }
}
