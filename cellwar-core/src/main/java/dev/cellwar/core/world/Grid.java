package dev.cellwar.core.world;

/** Which entity takes each cell, by id; 0 is none. */
sealed interface Grid permits Grid.Dense, SparseGrid {
    /** Up to this many cells an array is cheaper than a table of the taken ones. */
    int DENSE_CELLS = 1 << 16;

    int at(long x, long y);

    void put(long x, long y, int id);

    Grid copy();

    /** Writes an id into a square of cells. */
    default void fill(long x, long y, int side, int id) {
        for (int cell = 0; cell < side * side; cell++) {
            put(x + cell % side, y + cell / side, id);
        }
    }

    /** Returns whether no entity but one takes a cell of a square. */
    default boolean isFreeFor(int id, long x, long y, int side) {
        for (int cell = 0; cell < side * side; cell++) {
            int occupant = at(x + cell % side, y + cell / side);
            if (occupant != 0 && occupant != id) {
                return false;
            }
        }
        return true;
    }

    static Grid of(long width, long height) {
        boolean small = width <= DENSE_CELLS && height <= DENSE_CELLS && width * height <= DENSE_CELLS;
        return small ? new Dense((int) width, new int[(int) (width * height)]) : new SparseGrid();
    }

    final class Dense implements Grid {
        private final int width;
        private final int[] ids;

        Dense(int width, int[] ids) {
            this.width = width;
            this.ids = ids;
        }

        @Override
        public int at(long x, long y) {
            return ids[(int) y * width + (int) x];
        }

        @Override
        public void put(long x, long y, int id) {
            ids[(int) y * width + (int) x] = id;
        }

        @Override
        public Grid copy() {
            return new Dense(width, ids.clone());
        }
    }
}
