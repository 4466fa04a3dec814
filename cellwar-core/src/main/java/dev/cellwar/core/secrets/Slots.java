package dev.cellwar.core.secrets;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** What seats still know when things change places. Each method changes a pile's working copy. */
final class Slots {
    /** Unknown things go last, so that a view of a hand says nothing of where they are. */
    static final Comparator<Slot> HAND_ORDER = (one, other) -> Integer.compareUnsigned(one.kind(), other.kind());

    private Slots() {}

    /** Only these seats can still tell the things apart. The others recall just which kinds were there. */
    static void mix(List<Slot> slots, Seats following) {
        if (following != Seats.ALL) {
            sharePossible(slots, slot -> true);
            slots.replaceAll(slot -> slot.knownOnlyBy(slot.knownBy().intersection(following)));
        }
    }

    /** A hand has no places, so what is known of one hidden thing in it must be as true of the others. */
    static void arrangeHand(List<Slot> slots) {
        sharePossible(slots, slot -> !slot.isFaceUp());
        slots.sort(HAND_ORDER);
    }

    private static void sharePossible(List<Slot> slots, Predicate<Slot> sharing) {
        BitSet kinds = new BitSet();
        for (Slot slot : slots) {
            if (sharing.test(slot)) {
                kinds.or(slot.possible());
            }
        }
        slots.replaceAll(slot -> sharing.test(slot) ? slot.among(kinds) : slot);
    }

    /** Takes a thing from a hand. A seat that knew of one like it there must suppose that this was the one. */
    static Slot takeFromHand(List<Slot> slots, int index) {
        int kind = slots.get(index).kind();
        int best = index;
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).kind() == kind && slots.get(i).isFaceUp()) {
                best = i;
            }
        }
        Slot taken = slots.remove(best);
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).kind() == kind) {
                Seats knowing = slots.get(i).knownBy();
                slots.set(i, slots.get(i).knownOnlyBy(knowing.intersection(taken.knownBy())));
                taken = taken.knownOnlyBy(knowing.union(taken.knownBy()));
            }
        }
        return taken;
    }

    static List<Object> knownTo(List<Slot> slots, Seat seat) {
        return slots.stream()
                .filter(slot -> slot.isKnownTo(seat))
                .map(Slot::thing)
                .toList();
    }

    static List<Object> faceUp(List<Slot> slots) {
        return slots.stream().filter(Slot::isFaceUp).map(Slot::thing).toList();
    }
}
