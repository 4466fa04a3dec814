package dev.cellwar.core.world;

import java.util.Arrays;

/** The ids of one owner's entities, in order of creation. The dead stay listed until it is swept. */
final class Roster {
    private int[] ids;
    private int size;
    private int living;

    Roster() {
        ids = new int[4];
    }

    Roster(Roster original) {
        ids = original.ids.clone();
        size = original.size;
        living = original.living;
    }

    int size() {
        return size;
    }

    int id(int index) {
        return ids[index];
    }

    void add(int id) {
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
        }
        ids[size++] = id;
        living++;
    }

    /** Counts a death, and returns how many are left. */
    int lose() {
        return --living;
    }

    void sweep(World<?> world) {
        if (living < size) {
            int kept = 0;
            for (int i = 0; i < size; i++) {
                if (world.entity(ids[i]) != null) {
                    ids[kept++] = ids[i];
                }
            }
            size = kept;
        }
    }
}
