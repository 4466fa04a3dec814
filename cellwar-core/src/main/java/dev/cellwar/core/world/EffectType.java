package dev.cellwar.core.world;

import java.util.List;

/** What a kind of {@link Effect} is. It holds no state, and serves many threads. */
public interface EffectType {
    /** Returns the lower-case name under which it is registered. One name stands for one class. */
    String id();

    /** Returns how many times such an effect works, once a round. */
    int rounds();

    /** Returns the tags of the events that reach such an effect. */
    default List<Tag> reactsTo() {
        return List.of();
    }
}
