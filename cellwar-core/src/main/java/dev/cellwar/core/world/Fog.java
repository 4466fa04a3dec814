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
    // A note is a cell, then a look (0 for nothing there); or TURN, then the mover's slot.
    // The sign bit of its first half says that a move ended with it.
    private static final int TURN = Integer.MAX_VALUE;
    private static final int SETTLED = Integer.MIN_VALUE;

    private final int width;
    private final int height;
    private final List<@Nullable Sighting<T>> looks;
    private final @Nullable Sight<T>[] sights;
    private int[] notes;
    private int size;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array never leaves this class.
    Fog(int width, int height) {
        this.width = width;
        this.height = height;
        looks = new ArrayList<>();
        looks.add(null);
        sights = new Sight[Seat.MAX];
        notes = new int[256];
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

    /** Notes that an entity is, or is no longer, in its top left cell. */
    void note(Entity<T> entity, boolean present) {
        if (present && entity.look == 0) {
            entity.look = looks.size();
            looks.add(entity.sighting());
        }
        append((int) entity.y * width + (int) entity.x, present ? entity.look : 0);
    }

    void noteTurn(int slot) {
        settle();
        append(TURN | SETTLED, slot);
    }

    void settle() {
        if (size > 0) {
            notes[size - 2] |= SETTLED;
        }
    }

    private void append(int first, int second) {
        if (size == notes.length) {
            notes = Arrays.copyOf(notes, 2 * size);
        }
        notes[size] = first;
        notes[size + 1] = second;
        size += 2;
    }

    Sight<T> sight(Seat seat) {
        Sight<T> sight = sights[seat.index()];
        if (sight == null) {
            sight = new Sight<>(seat, width, height);
            sights[seat.index()] = sight;
        }
        settle();
        Map<Integer, @Nullable Sighting<T>> move = new HashMap<>();
        for (; sight.notesRead < size; sight.notesRead += 2) {
            int cell = notes[sight.notesRead] & ~SETTLED;
            int value = notes[sight.notesRead + 1];
            if (cell == TURN) {
                sight.beginTurn(value == seat.number());
            } else {
                move.put(cell, looks.get(value));
                if (notes[sight.notesRead] < 0) {
                    sight.witness(move);
                    move.clear();
                }
            }
        }
        return sight;
    }

    @Override
    public List<Sight<T>> jsonForm() {
        return Seat.first(Seat.MAX).stream()
                .filter(seat -> looks.stream().anyMatch(look -> look != null && look.owner() == seat))
                .map(this::sight)
                .toList();
    }
}
