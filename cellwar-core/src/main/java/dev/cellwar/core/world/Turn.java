package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The turn going on in a world: one owner's entities use up their actions, by {@linkplain EntityType#phase
 * phase} and then in order of creation.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Turn<T extends EntityType> {
    private static final Key<Integer> LOST = new Key<>("lost_turns", Integer.class);

    private final World<T> world;
    private int serial;
    private int round;
    private @Nullable Seat mover;
    /** The mover's entities. */
    private Roster<T> roster;

    private int lastPhase;
    // Where to look for the next entity: all of earlier phases, and of this one up to and including
    // the one last checked, have acted.
    private int phase;
    private @Nullable Entity<T> lastChecked;

    Turn(World<T> world) {
        this.world = world;
        roster = world.roster(null);
    }

    Turn(World<T> world, Turn<T> original) {
        this.world = world;
        serial = original.serial;
        round = original.round;
        mover = original.mover;
        roster = world.roster(mover);
        lastPhase = original.lastPhase;
    }

    /** Begins the turn of a seat, or with null of the entities that have no owner. */
    public void begin(@Nullable Seat mover, int round) {
        serial++;
        this.round = round;
        this.mover = mover;
        roster = world.roster(mover);
        restartSearch();
        world.turnBegan(mover);
    }

    /** Returns whose turn it is, or null if it is that of the entities that have no owner. */
    public @Nullable Seat mover() {
        return mover;
    }

    /** Returns the round that this turn belongs to; 0 before the first turn. */
    public int round() {
        return round;
    }

    /** Makes an entity owe a turn, on top of any that it owes already. */
    public void lose(Entity<T> entity) {
        world.values()
                .set(LOST, entity, 1 + Objects.requireNonNullElse(world.values().get(LOST, entity), 0));
    }

    /** Returns whether an entity that is about to act must sit out instead, and if so takes one turn off its debt. */
    public boolean forfeit(Entity<T> entity) {
        Integer owed = world.values().get(LOST, entity);
        if (owed != null) {
            world.values().set(LOST, entity, owed == 1 ? null : owed - 1);
        }
        return owed != null;
    }

    /** Returns the first entity that has yet to act, or null. */
    public @Nullable Entity<T> nextReady() {
        while (true) {
            Entity<T> entity = roster.after(lastChecked);
            if (entity == null && phase == lastPhase) {
                return null;
            } else if (entity == null) {
                phase++;
            } else if (isReady(entity, phase)) {
                return entity;
            }
            lastChecked = entity;
        }
    }

    /** Returns the first entity that has yet to act and passes a test, or null. */
    public @Nullable Entity<T> nextReady(Predicate<Entity<T>> test) {
        Entity<T> first = nextReady();
        return first == null || test.test(first) ? first : laterReady(test);
    }

    private @Nullable Entity<T> laterReady(Predicate<Entity<T>> test) {
        for (int later = phase; later <= lastPhase; later++) {
            Entity<T> entity = roster.after(later == phase ? lastChecked : null);
            for (; entity != null; entity = entity.next) {
                if (isReady(entity, later) && test.test(entity)) {
                    return entity;
                }
            }
        }
        return null;
    }

    private boolean isReady(Entity<T> entity, int phase) {
        return entity.actedInTurn != serial && entity.phase == phase;
    }

    void restartSearch() {
        phase = 0;
        lastChecked = null;
    }

    int serial() {
        return serial;
    }

    /** Makes room in the order for an entity that is new, or of a new type. */
    void include(Entity<T> entity) {
        lastPhase = Math.max(lastPhase, entity.phase);
        if (entity.actedInTurn != serial && lastPhase > 0) {
            restartSearch();
        }
    }

    /** Moves the search off an entity that is about to be removed. */
    @SuppressWarnings("ReferenceEquality") // An entity is its identity.
    void exclude(Entity<T> entity) {
        if (lastChecked == entity) {
            lastChecked = entity.previous;
        }
    }
}
