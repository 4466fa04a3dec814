package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Tag;
import java.util.List;

/**
 * A hit that has landed: all that one unit did to another in one wave, as in one {@code UNIT_ATTACKED}.
 *
 * @param attacker the unit that it is credited to, which may be dead
 * @param target the unit that took it, which may be dead
 * @param damage how much got through
 * @param hpLost the hit points really lost, which are no more than the target had
 * @param killed whether it took the target's last hit point
 * @param tags the tags of all its parts
 */
public record Blow(Unit attacker, Unit target, long damage, long hpLost, boolean killed, List<Tag> tags) {
    /** Returns whether some part of it had a tag. */
    public boolean has(Tag tag) {
        return tags.contains(tag);
    }
}
