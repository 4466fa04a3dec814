package dev.cellwar.core.secrets;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.JsonForm;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One of some public choices, such as a die or a sealed bid, with the seats that know which. It is immutable.
 * A guess draws it apart from all else, so the rules must cope with any of its choices, even one that was not
 * legal. Values that depend on each other, such as roles that are dealt out, belong in a {@link Pile}.
 *
 * @param <T> a choice: an immutable value with a JSON form
 */
public final class Hidden<T> implements JsonForm<Record> {
    private final String name;
    private final List<T> choices;
    private final @Nullable T value;
    /** Those who knew it from the start. Who was shown it later may itself be a secret. */
    private final Seats seenBy;

    private final Seats knownBy;
    private final boolean isView;

    private Hidden(String name, List<T> choices, @Nullable T value, Seats seenBy, Seats knownBy) {
        this(name, choices, value, seenBy, knownBy, false);
    }

    private Hidden(String name, List<T> choices, @Nullable T value, Seats seenBy, Seats knownBy, boolean isView) {
        this.isView = isView;
        this.name = name;
        this.choices = choices;
        this.value = value;
        this.seenBy = seenBy;
        this.knownBy = knownBy;
    }

    /**
     * Hides a choice from all but some seats, which hear of it under a name. The name, the choices and those seats
     * are public: tell a secret team with {@link #shown}.
     */
    public static <T> Hidden<T> of(String name, List<T> choices, T value, Seats seenBy, Context context) {
        if (!choices.contains(value)) {
            throw new IllegalArgumentException(value + " is not among the choices for " + name);
        }
        return new Hidden<>(name, List.copyOf(choices), value, seenBy, seenBy).shown(seenBy, context);
    }

    /** Draws one of the choices evenly, and hides it. A choice that is listed twice is twice as likely. */
    public static <T> Hidden<T> drawn(String name, List<T> choices, Seats seenBy, Context context) {
        return of(name, choices, context.pick(choices), seenBy, context);
    }

    /** Returns whether it can be read, which in a state it always can. */
    public boolean isKnown() {
        return value != null;
    }

    /** Returns the value, or throws {@link IllegalStateException} if this view does not know it. */
    public T get() {
        if (value == null) {
            throw new IllegalStateException("this view does not know " + name);
        }
        return value;
    }

    /** Returns what it could be, for all that hints have told everybody. */
    public List<T> possible() {
        return choices;
    }

    /** Returns it shown to some seats, of which the others learn nothing. Showing it to {@link Seats#ALL} makes it public. */
    public Hidden<T> shown(Seats to, Context context) {
        if (context.isWatched() && !to.isEmpty()) {
            context.emit(to, new PileEvent.Shown(name, List.of(get())));
        }
        return new Hidden<>(name, choices, value, seenBy, knownBy.union(to));
    }

    /** Returns it after everybody has learnt whether it passes a test; guesses then respect that. */
    public Hidden<T> hinted(Predicate<? super T> test) {
        boolean passes = test.test(get());
        List<T> left =
                choices.stream().filter(choice -> test.test(choice) == passes).toList();
        return new Hidden<>(name, left, value, seenBy, knownBy);
    }

    Hidden<T> viewedBy(@Nullable Seat viewer) {
        if (knownBy == Seats.ALL) {
            return new Hidden<>(name, choices, value, seenBy, knownBy, true);
        }
        return viewer != null && knownBy.contains(viewer)
                ? new Hidden<>(name, choices, value, seenBy, seenBy.with(viewer), true)
                : new Hidden<>(name, choices, null, seenBy, seenBy, true);
    }

    Hidden<T> guessedBy(Seat viewer, Chance random) {
        return new Hidden<>(name, choices, knownBy.contains(viewer) ? value : random.pick(choices), seenBy, knownBy);
    }

    /** Returns its {@code value}, null if that is unknown, and what is {@code possible}; a state's form also says who knows it. */
    @Override
    public Record jsonForm() {
        record Seen(Optional<?> value, List<?> possible) {}
        record Whole(Optional<?> value, List<?> possible, Seats knownBy) {}
        return isView
                ? new Seen(Optional.ofNullable(value), choices)
                : new Whole(Optional.ofNullable(value), choices, knownBy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hidden<?> hidden
                && Objects.equals(value, hidden.value)
                && knownBy == hidden.knownBy
                && seenBy == hidden.seenBy
                && name.equals(hidden.name)
                && choices.equals(hidden.choices);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, value, knownBy);
    }

    /** Returns the value's text, or a question mark. */
    @Override
    public String toString() {
        return value == null ? "?" : value.toString();
    }
}
