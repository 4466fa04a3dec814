package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A journal of what appeared in which cell. Writing it costs a move next to nothing, and a seat's
 * {@link Sight} catches up from it only when somebody looks.
 */
final class Fog<T extends EntityType> implements JsonForm<List<Sight<T>>> {
    // A note is one of these kinds, above a cell or, for a turn, the mover's slot.
    private static final int SHOWS_NEXT_LOOK = 0;
    private static final int EMPTIED = 1 << 29;
    private static final int RECEIVES_WHAT_LEFT = 2 << 29;
    private static final int TURN = 3 << 29;
    private static final int KIND = 3 << 29;
    private static final int SUBJECT = (1 << 29) - 1;
    /** Marks the last note of a move. */
    private static final int SETTLED = 1 << 31;

    private static final int FIRST_CAPACITY = 256;

    private final int width;
    private final int height;
    private final List<Sighting<T>> looks;
    private final @Nullable Sight<T>[] sights;
    private int[] notes;
    private int size;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array never leaves this class.
    Fog(int width, int height) {
        this.width = width;
        this.height = height;
        looks = new ArrayList<>(FIRST_CAPACITY / 8);
        sights = new Sight[Seat.MAX];
        notes = new int[FIRST_CAPACITY];
    }

    private Fog(Fog<T> original) {
        width = original.width;
        height = original.height;
        looks = new ArrayList<>(original.looks);
        sights = original.sights.clone();
        for (int i = 0; i < sights.length; i++) {
            Sight<T> sight = sights[i];
            sights[i] = sight == null ? null : new Sight<>(sight);
        }
        size = original.size;
        notes = Arrays.copyOf(original.notes, size + 64);
    }

    Fog<T> copy() {
        return new Fog<>(this);
    }

    /** Notes how an entity looks now, in its top left cell. */
    void noteLook(Entity<T> entity) {
        looks.add(entity.sighting());
        append(SHOWS_NEXT_LOOK | cell(entity.x, entity.y));
    }

    void noteGone(Entity<T> entity) {
        append(EMPTIED | cell(entity.x, entity.y));
    }

    void noteMove(Entity<T> entity, long x, long y) {
        noteGone(entity);
        append(RECEIVES_WHAT_LEFT | cell(x, y));
    }

    void noteTurn(int slot) {
        settle();
        append(SETTLED | TURN | slot);
    }

    void settle() {
        if (size > 0) {
            notes[size - 1] |= SETTLED;
        }
    }

    private int cell(long x, long y) {
        return (int) y * width + (int) x;
    }

    private void append(int note) {
        if (size == notes.length) {
            notes = Arrays.copyOf(notes, 2 * size);
        }
        notes[size++] = note;
    }

    Sight<T> sight(Seat seat) {
        Sight<T> sight = sights[seat.index()];
        if (sight == null) {
            sight = new Sight<>(seat, width, height);
            sights[seat.index()] = sight;
        }
        settle();
        Map<Integer, @Nullable Sighting<T>> move = new HashMap<>();
        @Nullable Sighting<T> left = null;
        while (sight.notesRead < size) {
            int note = notes[sight.notesRead++];
            int subject = note & SUBJECT;
            switch (note & KIND) {
                case SHOWS_NEXT_LOOK -> move.put(subject, looks.get(sight.looksRead++));
                case RECEIVES_WHAT_LEFT -> move.put(subject, left);
                case EMPTIED -> {
                    left = move.containsKey(subject) ? move.get(subject) : sight.truth(subject);
                    move.put(subject, null);
                }
                default -> sight.beginTurn(subject == seat.number());
            }
            if ((note & SETTLED) != 0 && !move.isEmpty()) {
                sight.witness(move);
                move.clear();
            }
        }
        return sight;
    }

    @Override
    public List<Sight<T>> jsonForm() {
        return Seat.first(Seat.MAX).stream()
                .filter(seat -> looks.stream().anyMatch(look -> look.owner() == seat))
                .map(this::sight)
                .toList();
    }
}
