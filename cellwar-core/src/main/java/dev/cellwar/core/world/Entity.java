package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something on the grid of one {@link World}. It changes in place.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Entity<T extends EntityType> {
    private static final long[] NO_VALUES = {};

    private final World<T> world;
    private final int id;
    private final @Nullable Seat owner;
    private T type;
    private long[] values;
    /** False while a copy or a sighting may share the values, which are then replaced rather than changed. */
    private boolean ownsValues;

    // Copies of what the type says, for the paths that every move takes.
    final int footprint;
    int phase;

    /** Its neighbours in its owner's {@link Roster}. */
    @Nullable
    Entity<T> previous;

    @Nullable
    Entity<T> next;

    long x;
    long y;
    boolean alive = true;
    int actedInTurn = -1;
    /** The turn in which {@link #actionsLeft} was set. In any other, the type gives the number. */
    private int countedInTurn = -1;

    private int actionsLeft;

    Entity(World<T> world, int id, @Nullable Seat owner, T type, long x, long y) {
        this.world = world;
        this.id = id;
        this.owner = owner;
        this.type = type;
        this.footprint = type.footprint();
        this.phase = type.phase();
        this.values = startingValues(type);
        this.x = x;
        this.y = y;
    }

    Entity(World<T> world, Entity<T> original) {
        this.world = world;
        id = original.id;
        owner = original.owner;
        type = original.type;
        footprint = original.footprint;
        phase = original.phase;
        values = original.shareValues();
        x = original.x;
        y = original.y;
        actedInTurn = original.actedInTurn;
        countedInTurn = original.countedInTurn;
        actionsLeft = original.actionsLeft;
    }

    /** Returns the world that it lives in. */
    public World<T> world() {
        return world;
    }

    /** Returns its number in order of creation, from 1. */
    public int id() {
        return id;
    }

    /** Returns the seat that it belongs to, or null in a game without sides. */
    public @Nullable Seat owner() {
        return owner;
    }

    /** Returns what it is now. */
    public T type() {
        return type;
    }

    /** Returns the column of its top left cell. */
    public long x() {
        return x;
    }

    /** Returns the row of its top left cell. */
    public long y() {
        return y;
    }

    /** Returns the cells that it takes, or the one that it is over if it takes none. */
    public Area area() {
        int side = Math.max(1, type.footprint());
        return new Area(x, y, side, side);
    }

    /** Returns the other entities at some distances from this one: see {@link World#within}. */
    public List<Entity<T>> within(Function<? super T, Range> rangeOf) {
        return new RangeQuery<>(world::entity, world.index(), area(), this, rangeOf);
    }

    /** Returns whether it is still in the world. */
    public boolean isAlive() {
        return alive;
    }

    /** Returns whether it has used up its actions in the turn now going on. */
    public boolean hasActed() {
        return actedInTurn == world.turn().serial();
    }

    /** Uses up its actions for this turn. */
    public void markActed() {
        actedInTurn = world.turn().serial();
    }

    /** Returns how many more times it may act in the turn now going on. */
    public int actionsLeft() {
        if (hasActed()) {
            return 0;
        }
        return countedInTurn == world.turn().serial() ? actionsLeft : type.actionsPerTurn();
    }

    /** Sets how many more times it may act in the turn now going on, even if it has acted. */
    public void setActionsLeft(int actions) {
        if (actions <= 0) {
            markActed();
            return;
        }
        if (hasActed()) {
            actedInTurn = -1;
            world.turn().restartSearch();
        }
        countedInTurn = world.turn().serial();
        actionsLeft = actions;
    }

    /** Returns whether its type has an attribute. */
    public boolean has(Attribute attribute) {
        return type.attributes().contains(attribute);
    }

    /** Returns the value of one of its type's attributes. */
    public long get(Attribute attribute) {
        return values[attributeIndex(type, attribute)];
    }

    /** Changes one of its type's attributes. */
    public void set(Attribute attribute, long value) {
        if (!ownsValues) {
            values = values.clone();
            ownsValues = true;
        }
        values[attributeIndex(type, attribute)] = value;
        world.appearanceChanged(this);
    }

    /** Turns it into another type of the same footprint, with all attributes at their starting values. */
    public void become(T newType) {
        if (newType.footprint() != type.footprint()) {
            throw new IllegalArgumentException(type.id() + " and " + newType.id() + " differ in footprint");
        }
        world.removeFromIndex(this);
        type = newType;
        phase = newType.phase();
        world.turn().include(this);
        world.addToIndex(this);
        values = startingValues(newType);
        world.appearanceChanged(this);
    }

    /** Moves it to cells that are on the map and not taken by another. */
    public void moveTo(long x, long y) {
        world.move(this, x, y);
    }

    /** Changes places with another living entity of the same footprint. */
    public void swapWith(Entity<T> other) {
        world.swap(this, other);
    }

    /** Takes it out of the world, and frees its cells. */
    public void remove() {
        world.remove(this);
    }

    /** Returns how it looks now. */
    public Sighting<T> sighting() {
        return new Sighting<>(id, owner, type, shareValues());
    }

    private long[] shareValues() {
        // Copying a copy writes nothing, so many threads may copy one opening position.
        if (ownsValues) {
            ownsValues = false;
        }
        return values;
    }

    private static long[] startingValues(EntityType type) {
        List<Attribute> attributes = type.attributes();
        if (attributes.isEmpty()) {
            return NO_VALUES;
        }
        long[] values = new long[attributes.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = type.startingValue(attributes.get(i));
        }
        return values;
    }

    static int attributeIndex(EntityType type, Attribute attribute) {
        List<Attribute> attributes = type.attributes();
        for (int i = 0; i < attributes.size(); i++) {
            if (attributes.get(i).name().equals(attribute.name())) {
                return i;
            }
        }
        throw new IllegalArgumentException(type.id() + " has no attribute " + attribute.name());
    }
}
