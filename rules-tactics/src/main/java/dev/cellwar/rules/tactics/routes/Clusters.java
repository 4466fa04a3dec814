package dev.cellwar.rules.tactics.routes;

import java.util.stream.IntStream;

/** Which blocks hang together, by their indexes. */
final class Clusters {
    private final int[] parents;

    Clusters(int blocks) {
        parents = IntStream.range(0, blocks).toArray();
    }

    void join(int one, int other) {
        parents[root(one)] = root(other);
    }

    /** Returns, for each block, how many blocks its cluster has. */
    int[] sizes() {
        int[] byRoot = new int[parents.length];
        for (int block = 0; block < parents.length; block++) {
            byRoot[root(block)]++;
        }
        return IntStream.range(0, parents.length)
                .map(block -> byRoot[root(block)])
                .toArray();
    }

    private int root(int block) {
        int here = block;
        while (parents[here] != here) {
            parents[here] = parents[parents[here]];
            here = parents[here];
        }
        return here;
    }
}
