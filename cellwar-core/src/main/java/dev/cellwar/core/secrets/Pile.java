package dev.cellwar.core.secrets;

import static java.util.stream.Collectors.joining;

import dev.cellwar.core.Context;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of cards, tiles or roles, each with the seats that know it. A pile has a name, for
 * events, and seats that see whatever lies in it. {@link Seats#ALL} means face up, to spectators too. The name and
 * those seats are public, but who was {@linkplain #shown shown} a thing is not.
 *
 * <p>A seat goes on knowing what it has seen until it loses track: at a shuffle, or when something leaves
 * a hand unseen by it. Things only move from pile to pile, and a state must keep them all, even those out of
 * play. In a view the things that its seat does not know are absent, and reading one is an error.
 *
 * @param <T> a thing: an immutable value with a JSON form
 */
public final class Pile<T> implements JsonForm<Record> {
    /**
     * Both ends of a move, afterwards.
     *
     * @param <D> a pile, or one for each seat
     */
    public record After<T, D>(Pile<T> from, D to) {}

    private static final int MOST_THINGS = 1000;

    private final String name;
    private final Seats seenBy;
    private final boolean isHand;
    private final boolean isView;
    /** Never changed, and never handed out. */
    final List<Slot> slots;

    private Pile(String name, Seats seenBy, boolean isHand, boolean isView, List<Slot> slots) {
        this.name = name;
        this.seenBy = seenBy;
        this.isHand = isHand;
        this.isView = isView;
        this.slots = slots;
    }

    /** Returns an empty pile whose places everybody can follow, such as a deck or a trick. Its top is its end. */
    public static <T> Pile<T> row(String name, Seats seenBy) {
        return new Pile<>(name, seenBy, false, false, List.of());
    }

    /** Returns an empty pile without places. It is kept in the order that its things were first listed in. */
    public static <T> Pile<T> hand(String name, Seats seenBy) {
        return new Pile<>(name, seenBy, true, false, List.of());
    }

    /** Returns an empty hand for each seat, which only it sees: "hand 1" and so on. */
    public static <T> PerSeat<Pile<T>> hands(int seats) {
        return PerSeat.of(seats, seat -> hand("hand " + seat, Seats.of(seat)));
    }

    /** Returns a shuffled row, named "deck", that nobody sees. */
    public static <T> Pile<T> deck(List<T> things, Context context) {
        return Pile.<T>row("deck", Seats.NONE).holding(things).shuffled(context);
    }

    /**
     * Returns this pile with a new set of up to 1,000 things in place of its own. Everybody knows them and their
     * order. Things of two such sets cannot share a pile.
     */
    public Pile<T> holding(List<T> things) {
        if (things.size() > MOST_THINGS) {
            throw misuse("holds more than the limit of " + MOST_THINGS + " things");
        }
        Map<T, Integer> counts = new LinkedHashMap<>();
        things.forEach(thing -> counts.merge(thing, 1, Integer::sum));
        Stock stock = new Stock(name, List.copyOf(counts.keySet()), List.copyOf(counts.values()));
        List<Slot> all = new ArrayList<>(things.size());
        for (T thing : things) {
            all.add(new Slot(stock, stock.kinds().indexOf(thing), Seats.NONE, new BitSet(0)).shownTo(Seats.ALL));
        }
        return with(all);
    }

    /** Returns whether it is a {@linkplain #hand hand}, and not a {@linkplain #row row}. */
    public boolean isHand() {
        return isHand;
    }

    /** Returns the seats that see whatever lies in it. */
    public Seats seenBy() {
        return seenBy;
    }

    /** Returns the number of things, known or not. */
    public int size() {
        return slots.size();
    }

    /** Returns whether it holds nothing. */
    public boolean isEmpty() {
        return slots.isEmpty();
    }

    /** Returns whether a thing can be read, which in a state it always can. */
    public boolean isKnown(int index) {
        return slots.get(index).kind() != Slot.UNKNOWN;
    }

    /** Returns a thing, or throws {@link IllegalStateException} if this view does not know it. */
    public T get(int index) {
        if (!isKnown(index)) {
            throw new IllegalStateException("this view does not know thing " + index + " of " + name);
        }
        return cast(slots.get(index).thing());
    }

    /** Returns all the things, or throws {@link IllegalStateException} if this view does not know one. */
    public List<T> things() {
        List<T> things = new ArrayList<>(size());
        for (int index = 0; index < size(); index++) {
            things.add(get(index));
        }
        return List.copyOf(things);
    }

    /** Returns the things that can be read. */
    public List<T> known() {
        return slots.stream()
                .filter(slot -> slot.kind() != Slot.UNKNOWN)
                .map(slot -> cast(slot.thing()))
                .toList();
    }

    /** Returns what a thing could be, for all that hints have told everybody, or in a view its seat. */
    public List<T> possible(int index) {
        Slot slot = slots.get(index);
        return slot.possible().stream()
                .mapToObj(kind -> cast(slot.stock().kinds().get(kind)))
                .toList();
    }

    /** Returns it in a random order, known only to the seats that see this pile. */
    public Pile<T> shuffled(Context context) {
        List<Slot> mixed = new ArrayList<>(slots);
        Slots.mix(mixed, seenBy);
        if (!isHand) {
            context.shuffle(mixed);
        }
        context.emit(Seats.ALL, new PileEvent.Shuffled(name));
        return with(mixed);
    }

    /** Moves things from the top to another pile, one at a time. From a hand, it can only move them all. */
    public After<T, Pile<T>> deal(int count, Pile<T> to, Context context) {
        if (count < 0 || count > size() || (isHand && count < size())) {
            throw misuse("cannot deal " + count + " of its " + size() + (isHand ? ", since a hand has no top" : ""));
        }
        List<Slot> taken = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            taken.add(slots.get(isHand ? i : size() - 1 - i));
        }
        if (isHand && !to.isHand) {
            // Where a known thing lay in the row would tell how the others compare with it.
            Slots.mix(taken, seenBy.union(to.seenBy));
        }
        return new After<>(with(new ArrayList<>(slots.subList(0, size() - count))), to.receive(taken, name, context));
    }

    /** Deals this many things to each seat's pile. */
    public After<T, PerSeat<Pile<T>>> deal(int count, PerSeat<Pile<T>> to, Context context) {
        Pile<T> rest = this;
        List<Pile<T>> piles = new ArrayList<>();
        for (Pile<T> pile : to.list()) {
            After<T, Pile<T>> dealt = rest.deal(count, pile, context);
            rest = dealt.from;
            piles.add(dealt.to);
        }
        return new After<>(rest, new PerSeat<>(piles));
    }

    /** Moves a thing to the top of another pile. */
    public After<T, Pile<T>> move(T thing, Pile<T> to, Context context) {
        for (int index = 0; index < size(); index++) {
            if (get(index).equals(thing)) {
                return moveAt(index, to, context);
            }
        }
        throw misuse("does not hold " + thing);
    }

    /** Moves the thing at an index to the top of another pile. Nobody learns where in a hand it was. */
    public After<T, Pile<T>> moveAt(int index, Pile<T> to, Context context) {
        List<Slot> rest = new ArrayList<>(slots);
        if (isHand && size() > 1) {
            Slots.mix(rest, seenBy.union(to.seenBy));
        }
        Slot taken = isHand ? Slots.takeFromHand(rest, index) : rest.remove(index);
        return new After<>(with(rest), to.receive(List.of(taken), name, context));
    }

    private Pile<T> receive(List<Slot> taken, String from, Context context) {
        List<Slot> all = new ArrayList<>(size() + taken.size());
        all.addAll(slots);
        for (Slot slot : taken) {
            if (!isEmpty() && !slot.stock().equals(slots.get(0).stock())) {
                throw misuse("cannot mix things from " + slots.get(0).stock().name() + " and from "
                        + slot.stock().name() + "; begin with them all in one pile");
            }
            all.add(slot.shownTo(seenBy));
        }
        if (context.isWatched() && !taken.isEmpty()) {
            List<Slot> arrived = new ArrayList<>(all.subList(size(), all.size()));
            if (isHand) {
                arrived.sort(Slots.HAND_ORDER);
            }
            List<Object> faceUp = Slots.faceUp(arrived);
            context.emit(Seats.ALL, new PileEvent.Moved(from, name, taken.size(), faceUp));
            for (Seat seat : Seat.values()) {
                List<Object> known = Slots.knownTo(arrived, seat);
                if (known.size() > faceUp.size()) {
                    context.emit(Seats.of(seat), new PileEvent.Shown(name, known));
                }
            }
        }
        return with(all);
    }

    /** Returns it with every thing shown to some seats. Showing it to {@link Seats#ALL} turns it face up. */
    public Pile<T> shown(Seats to, Context context) {
        return shown(0, size(), to, context);
    }

    /** Returns it with one thing shown to some seats. */
    public Pile<T> shownAt(int index, Seats to, Context context) {
        return shown(index, index + 1, to, context);
    }

    private Pile<T> shown(int from, int until, Seats to, Context context) {
        List<Slot> all = new ArrayList<>(slots);
        all.subList(from, until).replaceAll(slot -> slot.shownTo(to));
        if (context.isWatched() && from < until) {
            context.emit(to, new PileEvent.Shown(name, List.copyOf(things().subList(from, until))));
        }
        return with(all);
    }

    /**
     * Returns it after everybody has learnt, of each thing, whether it passes a test; guesses then respect that. In a
     * hand the hidden things must all pass or all fail, and what it tells is lost when another hidden thing arrives.
     */
    public Pile<T> hinted(Predicate<? super T> test) {
        if (isEmpty()) {
            return this;
        }
        BitSet passing = slots.get(0).stock().kindsWhere(thing -> test.test(cast(thing)));
        List<Slot> hidden = slots.stream().filter(slot -> !slot.isFaceUp()).toList();
        if (isHand
                && hidden.stream()
                                .map(slot -> passing.get(slot.kind()))
                                .distinct()
                                .count()
                        > 1) {
            throw misuse("is a hand, so a hint must be true of all its hidden things or of none");
        }
        List<Slot> all = new ArrayList<>(slots);
        all.replaceAll(slot -> slot.hinted(passing, null));
        return with(all);
    }

    /** Returns a row after one seat alone has learnt whether the thing at an index passes a test. */
    public Pile<T> hintedAt(int index, Predicate<? super T> test, Seat to) {
        if (isHand) {
            throw misuse("is a hand, so it has no places to hint at");
        }
        List<Slot> all = new ArrayList<>(slots);
        Slot slot = all.get(index);
        all.set(index, slot.hinted(slot.stock().kindsWhere(thing -> test.test(cast(thing))), to));
        return with(all);
    }

    /** Who else knows a thing may itself be a secret, so a view says only who sees the pile. */
    Pile<T> viewedBy(@Nullable Seat viewer) {
        List<Slot> seen = new ArrayList<>(slots);
        seen.replaceAll(slot -> slot.told().isEmpty() ? slot : slot.among(slot.possibleFor(viewer)));
        seen.replaceAll(slot -> slot.isFaceUp()
                ? slot
                : viewer != null && slot.isKnownTo(viewer)
                        ? slot.knownOnlyBy(seenBy.with(viewer))
                        : slot.knownOnlyBy(seenBy).holding(Slot.UNKNOWN));
        if (isHand) {
            seen.sort(Slots.HAND_ORDER.thenComparing(Slot::isFaceUp));
        }
        return new Pile<>(name, seenBy, isHand, true, seen);
    }

    /** Takes over a working copy. */
    Pile<T> with(List<Slot> others) {
        if (isHand && others.size() > 1) {
            Slots.arrangeHand(others);
        }
        return new Pile<>(name, seenBy, isHand, false, others);
    }

    @SuppressWarnings("unchecked") // A stock is made from a list of T.
    private T cast(Object thing) {
        return (T) thing;
    }

    private IllegalArgumentException misuse(String what) {
        return new IllegalArgumentException("the pile " + name + " " + what);
    }

    /** Returns {@code things}, with null for an unknown one, and {@code hints}; a state's form also says who knows each. */
    @Override
    public Record jsonForm() {
        record Seen(List<Optional<Object>> things, Map<Integer, List<?>> hints) {}
        record Whole(List<Optional<Object>> things, Map<Integer, List<?>> hints, List<Seats> knownBy) {}
        List<Optional<Object>> things = new ArrayList<>();
        Map<Integer, List<?>> hints = new LinkedHashMap<>();
        for (int index = 0; index < size(); index++) {
            things.add(isKnown(index) ? Optional.of(get(index)) : Optional.empty());
            if (slots.get(index).isHinted()) {
                hints.put(index, possible(index));
            }
        }
        return isView
                ? new Seen(things, hints)
                : new Whole(things, hints, slots.stream().map(Slot::knownBy).toList());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pile<?> pile
                && name.equals(pile.name)
                && seenBy == pile.seenBy
                && isHand == pile.isHand
                && slots.equals(pile.slots);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, slots);
    }

    /** Returns the things with spaces between, a question mark for each unknown one, or a dash if there are none. */
    @Override
    public String toString() {
        return isEmpty()
                ? "-"
                : slots.stream()
                        .map(slot ->
                                slot.kind() == Slot.UNKNOWN ? "?" : slot.thing().toString())
                        .collect(joining(" "));
    }
}
