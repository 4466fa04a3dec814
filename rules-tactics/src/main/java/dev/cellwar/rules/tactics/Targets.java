package dev.cellwar.rules.tactics;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The valid targets among the units in range. Drawing one does not list the others, which may be the whole army. */
final class Targets extends AbstractList<Unit> {
    /** With more in range than this, a draw tries its luck before it lists the valid ones. */
    private static final int MOST_LISTED = 32;

    private static final int TRIES = 16;

    private final Round round;
    private final List<Entity<UnitType>> inRange;
    /** Null if all are valid, as they are unless a side, a trait or a test is at work. */
    private final @Nullable Predicate<Unit> isValid;

    private @Nullable List<Unit> valid;

    Targets(Round round, List<Entity<UnitType>> inRange, @Nullable Predicate<Unit> isValid) {
        this.round = round;
        this.inRange = inRange;
        this.isValid = isValid;
    }

    /** Returns the living units that an actor may target and that pass a test, before its own traits have a say. */
    static List<Unit> of(Unit actor, Tag kind, Range range, @Nullable Predicate<Unit> test) {
        if (range.isEmpty()) {
            return List.of();
        }
        Round round = actor.round();
        List<Entity<UnitType>> inRange = actor.entity().within(type -> type.targetedAt(kind, range));
        if (inRange.isEmpty()) {
            return List.of();
        }
        boolean mayBeBlocked = round.uses(Feature.SHOT_BLOCKERS) && kind.equals(Tags.SHOT);
        if (test == null && !mayBeBlocked && !round.traits().areInUse()) {
            return new Targets(round, inRange, null);
        }
        return new Targets(
                round,
                inRange,
                target -> (test == null || test.test(target))
                        && round.traits().isTargetable(target, actor, kind, range)
                        && !(mayBeBlocked && LineOfFire.isBlocked(actor.entity(), target.entity())));
    }

    /** Draws evenly among some units, and without a draw if there is only one. */
    static @Nullable Unit draw(List<Unit> units, Chance chance) {
        if (units instanceof Targets targets && targets.isValid != null && targets.inRange.size() > MOST_LISTED) {
            for (int i = 0; i < TRIES; i++) {
                Unit drawn = targets.round.unit(chance.pick(targets.inRange));
                if (targets.isValid.test(drawn)) {
                    return drawn;
                }
            }
        }
        if (units.isEmpty()) {
            return null;
        }
        return units.size() == 1 ? units.get(0) : chance.pick(units);
    }

    @Override
    public Unit get(int index) {
        return isValid == null ? round.unit(inRange.get(index)) : listed().get(index);
    }

    @Override
    public int size() {
        return isValid == null ? inRange.size() : listed().size();
    }

    @Override
    public Iterator<Unit> iterator() {
        return Collections.unmodifiableList(listed()).iterator();
    }

    private List<Unit> listed() {
        if (valid == null) {
            List<Unit> found = new ArrayList<>(inRange.size());
            for (Entity<UnitType> entity : inRange) {
                Unit unit = round.unit(entity);
                if (isValid == null || isValid.test(unit)) {
                    found.add(unit);
                }
            }
            valid = found;
        }
        return valid;
    }
}
