package dev.cellwar.core.learning;

import dev.cellwar.core.secrets.Pile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Writes what a view knows of a pile. Any pile may come to hold what any other holds. */
final class PileTensors {
    private static final int MOST_PLACES = 16;

    private final Kinds kinds = new Kinds();
    private int thingsAtFirst;
    private int largest;

    /** Takes the samples of one pile. It may be empty at first, if a step deals. */
    void meet(List<Pile<?>> samples) {
        Pile<?> fullest = Collections.max(samples, Comparator.comparingInt(Pile::size));
        thingsAtFirst += samples.get(0).size();
        largest = Math.max(largest, fullest.size());
        for (Pile<?> pile : List.of(samples.get(0), fullest)) {
            for (int index = 0; index < pile.size(); index++) {
                kinds.addAll(pile.possible(index));
            }
        }
    }

    private int things() {
        return Math.max(thingsAtFirst, largest);
    }

    int size(Pile<?> first) {
        return 1 + kinds.size() * (first.isHand() ? 2 : 3 + places(first));
    }

    private int places(Pile<?> first) {
        return first.seenBy().isEmpty() ? 0 : Math.min(things(), MOST_PLACES);
    }

    /** Writes its size, the known things, what the others could be, and for a row its top and its first places. */
    void write(Pile<?> first, Pile<?> pile, float[] values, int at, String path) {
        int known = at + 1;
        int unknown = known + kinds.size();
        values[at] = Math.min(1, (float) pile.size() / Math.max(1, things()));
        for (int index = 0; index < pile.size(); index++) {
            if (pile.isKnown(index)) {
                int kind = known + kinds.index(pile.get(index), path);
                // One such thing gives a half, two give three quarters, and so on.
                values[kind] = (1 + values[kind]) / 2;
            } else {
                kinds.write(null, pile.possible(index), values, unknown, path);
            }
        }
        if (!first.isHand() && !pile.isEmpty()) {
            int top = unknown + kinds.size();
            writePlace(pile, pile.size() - 1, values, top, path);
            for (int index = 0; index < Math.min(pile.size(), places(first)); index++) {
                writePlace(pile, index, values, top + (1 + index) * kinds.size(), path);
            }
        }
    }

    private void writePlace(Pile<?> pile, int index, float[] values, int at, String path) {
        kinds.write(pile.isKnown(index) ? pile.get(index) : null, pile.possible(index), values, at, path);
    }
}
