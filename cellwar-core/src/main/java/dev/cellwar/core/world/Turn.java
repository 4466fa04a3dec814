package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The turn going on in a world: one owner's entities each act once, by {@linkplain EntityType#phase
 * phase} and then in order of creation.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Turn<T extends EntityType> {
    private final World<T> world;
    private int serial;
    private int round;
    private @Nullable Seat mover;
    // Every entity before this place in the order has acted or died.
    private int phase;
    private int position;
    private int lastPhase;

    Turn(World<T> world) {
        this.world = world;
    }

    Turn(World<T> world, Turn<T> original) {
        this.world = world;
        serial = original.serial;
        round = original.round;
        mover = original.mover;
        phase = original.phase;
        position = original.position;
        lastPhase = original.lastPhase;
    }

    /** Begins the turn of a seat, or with null of the entities that have no owner. */
    public void begin(@Nullable Seat mover, int round) {
        serial++;
        this.round = round;
        this.mover = mover;
        phase = 0;
        position = 0;
        world.turnBegan(World.slot(mover));
    }

    /** Returns whose turn it is, or null if it is that of the entities that have no owner. */
    public @Nullable Seat mover() {
        return mover;
    }

    /** Returns the round that this turn belongs to; 0 before the first turn. */
    public int round() {
        return round;
    }

    /** Returns the first entity that has yet to act, or null. */
    public @Nullable Entity<T> nextReady() {
        Roster roster = world.roster(World.slot(mover));
        for (; phase <= lastPhase; phase++, position = 0) {
            for (; position < roster.size(); position++) {
                Entity<T> entity = readyAt(roster, phase, position);
                if (entity != null) {
                    return entity;
                }
            }
        }
        return null;
    }

    /** Returns the first entity that has yet to act and passes a test, or null. */
    public @Nullable Entity<T> nextReady(Predicate<Entity<T>> test) {
        Entity<T> first = nextReady();
        return first == null || test.test(first) ? first : laterReady(test);
    }

    private @Nullable Entity<T> laterReady(Predicate<Entity<T>> test) {
        Roster roster = world.roster(World.slot(mover));
        for (int p = phase, i = position + 1; p <= lastPhase; p++, i = 0) {
            for (; i < roster.size(); i++) {
                Entity<T> entity = readyAt(roster, p, i);
                if (entity != null && test.test(entity)) {
                    return entity;
                }
            }
        }
        return null;
    }

    private @Nullable Entity<T> readyAt(Roster roster, int phase, int position) {
        Entity<T> entity = world.entity(roster.id(position));
        return entity != null && entity.actedInTurn != serial && entity.type().phase() == phase ? entity : null;
    }

    int serial() {
        return serial;
    }

    /** Makes room in the order for an entity that is new, or of a new type. */
    void admit(Entity<T> entity) {
        lastPhase = Math.max(lastPhase, entity.type().phase());
    }
}
