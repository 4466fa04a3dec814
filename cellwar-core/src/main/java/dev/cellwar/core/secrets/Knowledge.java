package dev.cellwar.core.secrets;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Derives from a state what a seat knows of it, and from that a state that fits. */
final class Knowledge {
    private Knowledge() {}

    /** Returns a seat's view, or for null a spectator's. */
    static <S> S view(S state, @Nullable Seat viewer) {
        slotsOf(state).forEach(Knowledge::requireWhole);
        return new StateCopier(pile -> pile.viewedBy(viewer), value -> value.viewedBy(viewer)).copy(state);
    }

    /** A guess deals out whatever a seat does not see, so a thing that left the state would come back in it. */
    private static void requireWhole(Stock stock, List<Slot> slots) {
        int[] counts = new int[stock.kinds().size()];
        slots.forEach(slot -> counts[slot.kind()]++);
        for (int kind = 0; kind < counts.length; kind++) {
            if (counts[kind] != stock.counts().get(kind)) {
                throw new IllegalStateException("the pile " + stock.name() + " began with "
                        + stock.counts().get(kind)
                        + " of " + stock.kinds().get(kind) + ", but the state has " + counts[kind]
                        + "; keep both piles after every move, and a pile for what is out of play");
            }
        }
    }

    /** Deals again all that a seat does not know, in a state or in its view. It reads none of those things. */
    static <S> S guess(S state, Seat viewer, Chance random) {
        Map<Stock, Iterator<Integer>> deals = new HashMap<>();
        slotsOf(state).forEach((stock, slots) -> deals.put(stock, deal(stock, slots, viewer, random)));
        UnaryOperator<Pile<?>> refill = pile -> {
            List<Slot> slots = new ArrayList<>(pile.slots);
            slots.replaceAll(slot -> slot.isKnownTo(viewer)
                    ? slot
                    : slot.holding(
                            Objects.requireNonNull(deals.get(slot.stock())).next()));
            return pile.with(slots);
        };
        return new StateCopier(refill, value -> value.guessedBy(viewer, random)).copy(state);
    }

    private static Iterator<Integer> deal(Stock stock, List<Slot> slots, Seat viewer, Chance random) {
        int[] seen = new int[stock.kinds().size()];
        List<BitSet> places = new ArrayList<>();
        for (Slot slot : slots) {
            if (slot.isKnownTo(viewer)) {
                seen[slot.kind()]++;
            } else {
                places.add(slot.possibleFor(viewer));
            }
        }
        List<Integer> unseen = new ArrayList<>();
        for (int kind = 0; kind < seen.length; kind++) {
            for (int left = stock.counts().get(kind) - seen[kind]; left > 0; left--) {
                unseen.add(kind);
            }
        }
        if (unseen.size() != places.size()) {
            requireWhole(stock, slots);
        }
        return Dealer.deal(unseen, places, random);
    }

    private static Map<Stock, List<Slot>> slotsOf(Object state) {
        Map<Stock, List<Slot>> slots = new LinkedHashMap<>();
        UnaryOperator<Pile<?>> note = pile -> {
            if (!pile.isEmpty()) {
                slots.computeIfAbsent(pile.slots.get(0).stock(), any -> new ArrayList<>())
                        .addAll(pile.slots);
            }
            return pile;
        };
        new StateCopier(note, UnaryOperator.identity()).copy(state);
        return slots;
    }
}
