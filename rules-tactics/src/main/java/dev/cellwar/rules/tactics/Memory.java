package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Tag;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The other units that one remembers, each under a tag, in the order in which it came to know them. */
record Memory(List<Note> notes) {
    record Note(Tag tag, int entityId) {}

    private static final Key<Memory> KEY = new Key<>("memory", Memory.class);

    static Stream<Integer> entityIds(Entity<UnitType> unit, Tag tag) {
        return notesOf(unit).stream().filter(note -> note.tag.equals(tag)).map(Note::entityId);
    }

    /** Adds or removes a note, and returns whether that changed anything. */
    static boolean set(Entity<UnitType> unit, Tag tag, Entity<UnitType> other, boolean remembered) {
        Set<Note> notes = new LinkedHashSet<>(notesOf(unit));
        Note note = new Note(tag, other.id());
        boolean changed = remembered ? notes.add(note) : notes.remove(note);
        unit.world().values().set(KEY, unit, new Memory(List.copyOf(notes)));
        return changed;
    }

    private static List<Note> notesOf(Entity<UnitType> unit) {
        Memory memory = unit.world().values().get(KEY, unit);
        return memory == null ? List.of() : memory.notes;
    }
}
