package dev.cellwar.lab.solving;

import java.util.stream.IntStream;

/** Numbers in sets that can be joined: union-find. */
final class Partition {
    private final int[] parents;

    Partition(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** Returns the same member for all of a set. */
    int find(int member) {
        int root = member;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    /** Returns whether the two were in different sets. */
    boolean join(int one, int other) {
        boolean wereApart = find(one) != find(other);
        parents[find(other)] = find(one);
        return wereApart;
    }
}
