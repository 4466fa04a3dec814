package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Tag;
import java.util.List;

/**
 * Damage on its way to a unit.
 *
 * @param amount how much, after the hooks that have seen it so far
 * @param tags what kind of damage it is
 */
public record Hit(long amount, List<Tag> tags) {
    /** Refuses a negative amount. */
    public Hit {
        if (amount < 0) {
            throw new IllegalArgumentException("damage is 0 or more, not " + amount);
        }
        tags = List.copyOf(tags);
    }

    /** Returns whether it has a tag. */
    public boolean has(Tag tag) {
        return tags.contains(tag);
    }
}
