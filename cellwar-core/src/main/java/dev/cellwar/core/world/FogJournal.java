package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A journal of where each entity was, and how it looked. Writing it costs a move next to nothing, and a seat's
 * {@link Sight} catches up from it only when somebody looks.
 */
final class FogJournal<T extends EntityType> {
    // A note is one of these kinds, above its subject.
    /** The page's next sighting is at a cell. */
    private static final int APPEARS = 0;
    /** The entity with an id leaves its cells. */
    private static final int LEAVES = 1 << 29;
    /** The entity that has just left is at a cell. */
    private static final int ARRIVES = 2 << 29;
    /** The turn of the seat with a number begins. */
    private static final int TURN = 3 << 29;

    private static final int KIND = 3 << 29;
    private static final int SUBJECT = (1 << 29) - 1;
    /** Marks the first note after a move has ended. */
    private static final int AFTER_MOVE = 1 << 31;

    private final int width;
    private final int height;
    private final @Nullable Sight<T>[] sights;
    private FogJournalPage<T> page;
    /** {@link #AFTER_MOVE} or 0. */
    private int nextMark = AFTER_MOVE;

    private @Nullable List<Entity<T>> removed;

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

    /** Notes how an entity looks now. The cell of a note is always the top left one. */
    void noteAppearance(Entity<T> entity) {
        if (!page.hasRoomForSighting()) {
            page = new FogJournalPage<>(page);
        }
        append(APPEARS | cell(entity.x, entity.y));
        page.sightings[page.sightingCount++] = entity.sighting();
    }

    void noteRemoval(Entity<T> entity) {
        append(LEAVES | entity.id());
        if (removed == null) {
            removed = new ArrayList<>(2);
        }
        removed.add(entity);
    }

    List<Entity<T>> takeRemoved() {
        List<Entity<T>> taken = removed;
        if (taken == null) {
            return List.of();
        }
        removed = null;
        return taken;
    }

    void noteMove(Entity<T> entity, long x, long y) {
        pageWithRoom(2).add(nextMark | LEAVES | entity.id(), ARRIVES | cell(x, y));
        nextMark = 0;
    }

    void noteTurn(int seatNumber) {
        settle();
        append(TURN | seatNumber);
    }

    void settle() {
        nextMark = AFTER_MOVE;
    }

    private int cell(long x, long y) {
        return (int) y * width + (int) x;
    }

    private void append(int note) {
        pageWithRoom(1).add(nextMark | note);
        nextMark = 0;
    }

    private FogJournalPage<T> pageWithRoom(int notes) {
        if (!page.hasRoomFor(notes)) {
            page = new FogJournalPage<>(page);
        }
        return page;
    }

    Sight<T> sight(Seat seat) {
        Sight<T> sight = sights[seat.index()];
        if (sight == null) {
            if ((long) width * height > SUBJECT + 1) {
                throw new IllegalStateException("sight needs a map of at most " + (SUBJECT + 1) + " cells");
            }
            sight = new Sight<>(seat, width, height);
            sights[seat.index()] = sight;
        }
        settle();
        catchUp(sight, seat);
        return sight;
    }

    private void catchUp(Sight<T> sight, Seat seat) {
        // By id, what the move being read has made of each entity so far.
        Map<Integer, @Nullable PlacedSighting<T>> move = new HashMap<>();
        @Nullable PlacedSighting<T> left = null;
        for (FogJournalPage<T> unread : page.since(sight.page)) {
            if (unread.number > sight.page) {
                sight.page = unread.number;
                sight.notesRead = 0;
                sight.sightingsRead = 0;
            }
            while (sight.notesRead < unread.noteCount) {
                int note = unread.notes[sight.notesRead++];
                if ((note & AFTER_MOVE) != 0) {
                    finish(move, sight);
                }
                int subject = note & SUBJECT;
                switch (note & KIND) {
                    case APPEARS -> place(move, unread.sightings[sight.sightingsRead++], subject);
                    case ARRIVES -> place(move, Objects.requireNonNull(left).sighting(), subject);
                    case LEAVES -> {
                        left = move.containsKey(subject) ? move.get(subject) : sight.entity(subject);
                        move.put(subject, null);
                    }
                    default -> sight.beginTurn(subject == seat.number());
                }
            }
        }
        finish(move, sight);
    }

    private void finish(Map<Integer, @Nullable PlacedSighting<T>> move, Sight<T> sight) {
        if (!move.isEmpty()) {
            sight.applyMove(move);
            move.clear();
        }
    }

    private void place(Map<Integer, @Nullable PlacedSighting<T>> move, Sighting<T> sighting, int cell) {
        move.put(sighting.id(), new PlacedSighting<>(sighting, cell % width, cell / width));
    }
}
