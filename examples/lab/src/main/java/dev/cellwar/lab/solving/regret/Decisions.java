package dev.cellwar.lab.solving.regret;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;

/**
 * One seat's information sets, each after those that lead to it. A sequence is a move at one of them, and sequence 0
 * comes before any. A strategy holds, for each sequence, the odds of that move once its set is reached.
 */
public final class Decisions {
    private final LongIntHashMap byPast = new LongIntHashMap();
    private final List<Past> pasts = new ArrayList<>();
    private final IntArrayList parents = new IntArrayList();
    private final IntArrayList firsts = IntArrayList.from(1);

    /** Returns the first sequence of the set with this past, which is added if it is new. */
    int enter(Past past, int parent, int moves) {
        if (byPast.putIfAbsent(past.hash(), size())) {
            firsts.add(sequences() + moves);
            pasts.add(past);
            parents.add(parent);
        }
        return first(byPast.get(past.hash()));
    }

    public int size() {
        return pasts.size();
    }

    public int sequences() {
        return firsts.get(size());
    }

    public Past past(int set) {
        return pasts.get(set);
    }

    /** Returns the seat's last move before a set. */
    public int parent(int set) {
        return parents.get(set);
    }

    public int first(int set) {
        return firsts.get(set);
    }

    public int end(int set) {
        return firsts.get(set + 1);
    }

    /** Turns weights into a strategy, in place. A set with no weight gets even odds. */
    double[] normalise(double[] weights) {
        for (int set = 0; set < size(); set++) {
            double total = 0;
            for (int sequence = first(set); sequence < end(set); sequence++) {
                total += weights[sequence];
            }
            for (int sequence = first(set); sequence < end(set); sequence++) {
                weights[sequence] = total > 0 ? weights[sequence] / total : 1.0 / (end(set) - first(set));
            }
        }
        return weights;
    }

    /** Fills in the odds that the seat plays every move of each sequence. */
    double[] reach(double[] strategy, double[] reach) {
        reach[0] = 1;
        for (int set = 0; set < size(); set++) {
            for (int sequence = first(set); sequence < end(set); sequence++) {
                reach[sequence] = reach[parent(set)] * strategy[sequence];
            }
        }
        return reach;
    }

    /** Adds to what each sequence wins at once the best of what follows it, and returns the moves that do so. */
    double[] takeBest(double[] winnings) {
        double[] strategy = new double[sequences()];
        for (int set = size() - 1; set >= 0; set--) {
            int best = first(set);
            for (int sequence = best + 1; sequence < end(set); sequence++) {
                best = winnings[sequence] > winnings[best] ? sequence : best;
            }
            strategy[best] = 1;
            winnings[parent(set)] += winnings[best];
        }
        return strategy;
    }
}
