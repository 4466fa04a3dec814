package dev.cellwar.core.world;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The latest part of a {@link FogJournal}'s journal. Nothing is ever erased, so copies of a world share what is written. */
final class FogJournalPage<T extends EntityType> {
    private static final int NOTES = 256;
    private static final int SIGHTINGS = 48;

    final int number;
    final int[] notes;
    final Sighting<T>[] sightings;
    int noteCount;
    int sightingCount;

    private final @Nullable FogJournalPage<T> earlier;
    /** How many notes fit: on a shared page, no more than it has. */
    private final int capacity;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array holds only this world's sightings.
    FogJournalPage(@Nullable FogJournalPage<T> earlier) {
        this(earlier, new int[NOTES], new Sighting[SIGHTINGS], NOTES);
    }

    private FogJournalPage(@Nullable FogJournalPage<T> earlier, int[] notes, Sighting<T>[] sightings, int capacity) {
        this.number = earlier == null ? 0 : earlier.number + 1;
        this.earlier = earlier;
        this.notes = notes;
        this.sightings = sightings;
        this.capacity = capacity;
    }

    /** Returns this page as it is now, for a copy that goes on on pages of its own. */
    FogJournalPage<T> shared() {
        FogJournalPage<T> shared = new FogJournalPage<>(earlier, notes, sightings, noteCount);
        shared.noteCount = noteCount;
        return shared;
    }

    boolean hasRoomFor(int more) {
        return noteCount + more <= capacity;
    }

    boolean hasRoomForSighting() {
        return sightingCount < SIGHTINGS;
    }

    void add(int note) {
        notes[noteCount++] = note;
    }

    void add(int first, int second) {
        notes[noteCount] = first;
        notes[noteCount + 1] = second;
        noteCount += 2;
    }

    /** Returns the pages from a number on, up to this one. */
    Iterable<FogJournalPage<T>> since(int first) {
        Deque<FogJournalPage<T>> pages = new ArrayDeque<>();
        for (FogJournalPage<T> page = this; page != null && page.number >= first; page = page.earlier) {
            pages.addFirst(page);
        }
        return pages;
    }
}
