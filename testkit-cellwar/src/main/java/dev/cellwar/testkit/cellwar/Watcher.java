package dev.cellwar.testkit.cellwar;

import dev.cellwar.rules.cellwar.CellWarMove;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** How one law of units follows one game. */
interface Watcher {
    /** The law does not hold, as opposed to a plug-in having thrown. */
    final class Broken extends AssertionError {
        private Broken(String what) {
            super(what);
        }
    }

    /** Returns the legal moves after which the law still applies; none ends the game. */
    default List<CellWarMove> playable(List<CellWarMove> legal) {
        return legal;
    }

    default void before(CellWarMove move) {}

    void after(CellWarMove move);

    static void require(boolean holds, Supplier<String> otherwise) {
        if (!holds) {
            throw new Broken(otherwise.get());
        }
    }

    /** Requires two lists to hold the same, in any order, and otherwise shows what only one of them has. */
    static void requireSame(List<String> expected, List<String> actual, String what) {
        require(
                expected.stream()
                        .sorted()
                        .toList()
                        .equals(actual.stream().sorted().toList()),
                () -> what + ": expected " + without(expected, actual) + ", but found " + without(actual, expected));
    }

    private static List<String> without(List<String> all, List<String> others) {
        List<String> rest = new ArrayList<>(all);
        others.forEach(rest::remove);
        return rest;
    }
}
