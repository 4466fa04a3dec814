package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A journal of what appeared in which cell. Writing it costs a move next to nothing, and a seat's
 * {@link Sight} catches up from it only when somebody looks.
 */
final class FogJournal<T extends EntityType> {
    // A note is one of these kinds, above a cell or, for a turn, the mover's slot.
    private static final int SHOWS_NEXT_LOOK = 0;
    private static final int EMPTIED = 1 << 29;
    private static final int RECEIVES_WHAT_LEFT = 2 << 29;
    private static final int TURN = 3 << 29;
    private static final int KIND = 3 << 29;
    private static final int SUBJECT = (1 << 29) - 1;
    /** Marks the last note of a move. */
    private static final int SETTLED = 1 << 31;

    private final int width;
    private final int height;
    private final @Nullable Sight<T>[] sights;
    private FogJournalPage<T> page;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array never leaves this class.
    FogJournal(int width, int height) {
        this.width = width;
        this.height = height;
        sights = new Sight[Seat.MAX];
        page = new FogJournalPage<>(null);
    }

    private FogJournal(FogJournal<T> original) {
        width = original.width;
        height = original.height;
        sights = original.sights.clone();
        for (int i = 0; i < sights.length; i++) {
            Sight<T> sight = sights[i];
            sights[i] = sight == null ? null : new Sight<>(sight);
        }
        original.settle();
        page = original.page.shared();
    }

    FogJournal<T> copy() {
        return new FogJournal<>(this);
    }

    /** Notes how an entity looks now, in its top left cell. */
    void noteAppearance(Entity<T> entity) {
        append(SHOWS_NEXT_LOOK | cell(entity.x, entity.y));
        page.sightings[page.sightingCount++] = entity.sighting();
    }

    void noteRemoval(Entity<T> entity) {
        append(EMPTIED | cell(entity.x, entity.y));
    }

    void noteMove(Entity<T> entity, long x, long y) {
        noteRemoval(entity);
        append(RECEIVES_WHAT_LEFT | cell(x, y));
    }

    void noteTurn(int slot) {
        settle();
        append(SETTLED | TURN | slot);
    }

    void settle() {
        if (page.noteCount > 0) {
            page.notes[page.noteCount - 1] |= SETTLED;
        }
    }

    private int cell(long x, long y) {
        return (int) y * width + (int) x;
    }

    private void append(int note) {
        if (page.isFull()) {
            page = new FogJournalPage<>(page);
        }
        page.notes[page.noteCount++] = note;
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
        for (FogJournalPage<T> unread : page.since(sight.page)) {
            if (unread.number > sight.page) {
                sight.page = unread.number;
                sight.notesRead = 0;
                sight.sightingsRead = 0;
            }
            while (sight.notesRead < unread.noteCount) {
                int note = unread.notes[sight.notesRead++];
                int subject = note & SUBJECT;
                switch (note & KIND) {
                    case SHOWS_NEXT_LOOK -> move.put(subject, unread.sightings[sight.sightingsRead++]);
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
        }
        return sight;
    }
}
