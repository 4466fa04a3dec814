package dev.cellwar.core.secrets;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * The things that began in one pile, which every seat knows. Equal things are one kind.
 *
 * @param kinds in the order in which hands are kept
 * @param counts how many there are of each kind
 */
record Stock(String name, List<?> kinds, List<Integer> counts) {
    BitSet kindsWhere(Predicate<Object> test) {
        BitSet set = new BitSet();
        for (int kind = 0; kind < kinds.size(); kind++) {
            set.set(kind, test.test(kinds.get(kind)));
        }
        return set;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Stock stock
                        && name.equals(stock.name)
                        && kinds.equals(stock.kinds)
                        && counts.equals(stock.counts));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
