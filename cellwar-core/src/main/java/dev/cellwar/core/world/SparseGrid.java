package dev.cellwar.core.world;

/** The taken cells of a large map, in one open-addressed array, so that a look-up reads one place in memory. */
final class SparseGrid implements Grid {
    // A slot is a cell's column and row, and its occupant; a slot with no occupant is empty.
    private static final int STRIDE = 3;
    private static final int OCCUPANT = 2;

    private int[] slots;
    private int mask;
    private int size;

    SparseGrid() {
        this(new int[8 * STRIDE], 0);
    }

    private SparseGrid(int[] slots, int size) {
        this.slots = slots;
        this.size = size;
        mask = slots.length / STRIDE - 1;
    }

    @Override
    public int at(long x, long y) {
        return slots[find((int) x, (int) y) * STRIDE + OCCUPANT];
    }

    @Override
    public void put(long x, long y, int id) {
        int slot = find((int) x, (int) y);
        boolean wasTaken = slots[slot * STRIDE + OCCUPANT] != 0;
        if (id != 0) {
            slots[slot * STRIDE] = (int) x;
            slots[slot * STRIDE + 1] = (int) y;
            slots[slot * STRIDE + OCCUPANT] = id;
            if (!wasTaken && ++size > mask / 2) {
                grow();
            }
        } else if (wasTaken) {
            size--;
            vacate(slot);
        }
    }

    @Override
    public Grid copy() {
        return new SparseGrid(slots.clone(), size);
    }

    /** Returns a cell's slot, or the empty one where it would go. */
    private int find(int x, int y) {
        int slot = firstSlot(x, y);
        while (slots[slot * STRIDE + OCCUPANT] != 0 && (slots[slot * STRIDE] != x || slots[slot * STRIDE + 1] != y)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int firstSlot(int x, int y) {
        long mixed = ((long) y << Integer.SIZE | Integer.toUnsignedLong(x)) * 0x9E3779B97F4A7C15L;
        return (int) (((mixed ^ (mixed >>> Integer.SIZE)) * 0xBF58476D1CE4E5B9L) >>> Integer.SIZE) & mask;
    }

    /** Empties a slot, and pulls back each later cell that a search could no longer reach. */
    private void vacate(int slot) {
        int hole = slot;
        for (int next = (hole + 1) & mask; slots[next * STRIDE + OCCUPANT] != 0; next = (next + 1) & mask) {
            int displacement = (next - firstSlot(slots[next * STRIDE], slots[next * STRIDE + 1])) & mask;
            if (displacement >= ((next - hole) & mask)) {
                System.arraycopy(slots, next * STRIDE, slots, hole * STRIDE, STRIDE);
                hole = next;
            }
        }
        slots[hole * STRIDE + OCCUPANT] = 0;
    }

    private void grow() {
        int[] old = slots;
        slots = new int[2 * old.length];
        mask = 2 * mask + 1;
        for (int at = 0; at < old.length; at += STRIDE) {
            if (old[at + OCCUPANT] != 0) {
                System.arraycopy(old, at, slots, find(old[at], old[at + 1]) * STRIDE, STRIDE);
            }
        }
    }
}
