package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Entities on a grid: a state that changes in place. A rule set uses it as its whole state, and the
 * core copies it for a fork and rebuilds it from the log to go back. Small maps are dense; on a
 * huge one, memory follows the number of entities.
 *
 * @param <T> the rule set's class of entity types
 */
public final class World<T extends EntityType> implements JsonForm<Record> {
    private static final long LONGEST_SIDE = 1L << Integer.SIZE;

    private final long width;
    private final long height;
    private final Grid grid;
    private final @Nullable FogJournal<T> fog;
    private final Turn<T> turn;
    /** By {@link #ownerIndex}; made when first needed. */
    @SuppressWarnings({"unchecked", "rawtypes"}) // The array never leaves this class.
    private final @Nullable Roster<T>[] rosters = new Roster[1 + Seat.MAX];
    /** By id; the dead are null. */
    private @Nullable Entity<T>[] entities;

    private int created;
    private Seats owners = Seats.NONE;
    // These are made when first needed, so that a game without them pays nothing.
    private @Nullable Effects<T> effects;
    private @Nullable Values values;
    private @Nullable Fallen<T> fallen;
    private @Nullable SpatialIndex<T> index;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array never leaves this class.
    private World(long width, long height, @Nullable FogJournal<T> fog) {
        if (width < 0 || height < 0 || width > LONGEST_SIDE || height > LONGEST_SIDE) {
            throw new IllegalArgumentException("a map's side is from 0 to " + LONGEST_SIDE);
        }
        this.width = width;
        this.height = height;
        this.fog = fog;
        grid = Grid.of(width, height);
        turn = new Turn<>(this);
        entities = new Entity[8];
    }

    private World(World<T> original) {
        width = original.width;
        height = original.height;
        grid = original.grid.copy();
        fog = original.fog == null ? null : original.fog.copy();
        turn = new Turn<>(this, original.turn);
        created = original.created;
        owners = original.owners;
        entities = original.entities.clone();
        for (int id = 1; id <= created; id++) {
            Entity<T> entity = entities[id];
            if (entity != null) {
                register(new Entity<>(this, entity));
            }
        }
        effects = original.effects == null ? null : new Effects<>(this, original.effects);
        values = original.values == null ? null : new Values(original.values);
        fallen = original.fallen == null ? null : new Fallen<>(this, original.fallen);
    }

    /** Returns an empty world that everybody sees whole. */
    public static <T extends EntityType> World<T> open(long width, long height) {
        return new World<>(width, height, null);
    }

    /** Returns an empty world in which each seat has its own {@link #sight}. */
    public static <T extends EntityType> World<T> fogged(int width, int height) {
        return new World<>(width, height, new FogJournal<>(width, height));
    }

    /** Returns a copy that changes apart from this one. */
    public World<T> copy() {
        return new World<>(this);
    }

    /** Returns the number of columns. */
    public long width() {
        return width;
    }

    /** Returns the number of rows. */
    public long height() {
        return height;
    }

    /** Returns the turn going on. */
    public Turn<T> turn() {
        return turn;
    }

    /** Returns whether a cell is on the map. */
    public boolean contains(long x, long y) {
        return (x | y) >= 0 && x < width && y < height;
    }

    /** Returns whether a cell is on the map and not taken. */
    public boolean isFree(long x, long y) {
        return contains(x, y) && grid.at(x, y) == 0;
    }

    /** Returns the entity that takes a cell, or null if it is free or off the map. */
    public @Nullable Entity<T> at(long x, long y) {
        return contains(x, y) ? entities[grid.at(x, y)] : null;
    }

    /** Returns the living entity with an id, or null. */
    public @Nullable Entity<T> entity(int id) {
        return id > 0 && id <= created ? entities[id] : null;
    }

    /** Returns the living entities, in order of creation. */
    public List<Entity<T>> entities() {
        List<Entity<T>> living = new ArrayList<>();
        for (int id = 1; id <= created; id++) {
            Entity<T> entity = entities[id];
            if (entity != null) {
                living.add(entity);
            }
        }
        return living;
    }

    /** Returns a seat's living entities that pass a test, in order of creation. */
    public List<Entity<T>> entities(Seat owner, Predicate<Entity<T>> test) {
        List<Entity<T>> found = List.of();
        for (Entity<T> entity = roster(owner).after(null); entity != null; entity = entity.next) {
            if (test.test(entity)) {
                found = found.isEmpty() ? new ArrayList<>() : found;
                found.add(entity);
            }
        }
        return found;
    }

    /**
     * Returns the entities at some distances from an area, those that take no cell included.
     *
     * <p>The list is valid until the world changes. Its size and any one element cost little, however
     * long it is. Its order depends on the positions alone: the Z-order of top left cells (top left,
     * top right, bottom left and bottom right quadrant, at every scale), and then order of creation.
     *
     * @param rangeOf gives the distances at which entities of a type count, or {@link Range#NONE}
     */
    public List<Entity<T>> within(Area from, Function<? super T, Range> rangeOf) {
        return new RangeQuery<>(this::entity, index(), from.withoutOverflow(), null, rangeOf);
    }

    /** Returns the effects on its entities and cells. */
    public Effects<T> effects() {
        if (effects == null) {
            effects = new Effects<>();
        }
        return effects;
    }

    /** Returns what the rule set keeps with this world, beside entities and effects. */
    public Values values() {
        if (values == null) {
            values = new Values();
        }
        return values;
    }

    /** Returns the dead that the rule set has asked it to remember. */
    public Fallen<T> fallen() {
        if (fallen == null) {
            fallen = new Fallen<>();
        }
        return fallen;
    }

    /** Returns the seats that have a living entity. */
    public Seats owners() {
        return owners;
    }

    /** Returns how many entities there have ever been, which is the highest id. */
    public int created() {
        return created;
    }

    /** Makes an entity, with the next id, on cells that are on the map and free. It acts from the next turn on. */
    public Entity<T> spawn(T type, @Nullable Seat owner, long x, long y) {
        Entity<T> entity = new Entity<>(this, created + 1, owner, type, x, y);
        requireRoom(entity, x, y);
        skipIds(1);
        register(entity);
        entity.markActed();
        turn.include(entity);
        if (owner != null) {
            owners = owners.with(owner);
        }
        writeCells(entity, created);
        appearanceChanged(entity);
        addToIndex(entity);
        return entity;
    }

    private void register(Entity<T> entity) {
        entities[entity.id()] = entity;
        roster(entity.owner()).add(entity);
    }

    /** Passes over some ids, as when a world is guessed from a view that shows only some entities. */
    public void skipIds(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("ids are never used again");
        }
        created += count;
        if (created >= entities.length) {
            entities = Arrays.copyOf(entities, 2 * created);
        }
    }

    /** Ends a move in a world with fog. Sight is judged now, and not between the changes that make up a move. */
    public void settle() {
        requireFog().settle();
    }

    /** Returns the entities removed from a world with fog since the last call, in order, and forgets them. */
    public List<Entity<T>> takeRemoved() {
        return requireFog().takeRemoved();
    }

    /** Returns what a seat sees and remembers. It is worked out on demand, and valid until the world changes. */
    public Sight<T> sight(Seat seat) {
        return requireFog().sight(seat);
    }

    @Override
    public Record jsonForm() {
        record Placed(Sighting<?> entity, long x, long y, boolean acted, int actionsLeft) {}
        record Contents(
                int created,
                int round,
                Optional<Seat> mover,
                List<Placed> entities,
                List<? extends Sight<?>> sights,
                Effects<?> effects,
                Values values) {}
        List<Placed> placed = entities().stream()
                .map(entity ->
                        new Placed(entity.sighting(), entity.x, entity.y, entity.hasActed(), entity.actionsLeft()))
                .toList();
        return new Contents(
                created,
                turn.round(),
                Optional.ofNullable(turn.mover()),
                placed,
                fog == null ? List.of() : owners.list().stream().map(fog::sight).toList(),
                effects(),
                values());
    }

    void move(Entity<T> entity, long x, long y) {
        requireRoom(entity, x, y);
        if (index != null) {
            index.move(entity, x, y);
        }
        if (fog != null) {
            fog.noteMove(entity, x, y);
        }
        writeCells(entity, 0);
        entity.x = x;
        entity.y = y;
        writeCells(entity, entity.id());
    }

    void swap(Entity<T> one, Entity<T> other) {
        if (!one.alive || !other.alive || one.footprint != other.footprint || one.equals(other)) {
            throw new IllegalArgumentException("only two living entities of one footprint can change places");
        }
        long x = one.x;
        long y = one.y;
        lift(one);
        lift(other);
        setDown(one, other.x, other.y);
        setDown(other, x, y);
    }

    private void lift(Entity<T> entity) {
        writeCells(entity, 0);
        removeFromIndex(entity);
    }

    private void setDown(Entity<T> entity, long x, long y) {
        if (fog != null) {
            fog.noteMove(entity, x, y);
        }
        entity.x = x;
        entity.y = y;
        writeCells(entity, entity.id());
        addToIndex(entity);
    }

    void remove(Entity<T> entity) {
        if (entity.alive) {
            if (fog != null) {
                fog.noteRemoval(entity);
            }
            writeCells(entity, 0);
            removeFromIndex(entity);
            entity.alive = false;
            entities[entity.id()] = null;
            Seat owner = entity.owner();
            turn.exclude(entity);
            roster(owner).remove(entity);
            if (owner != null && roster(owner).isEmpty()) {
                owners = owners.without(owner);
            }
        }
    }

    SpatialIndex<T> index() {
        if (index == null) {
            index = new SpatialIndex<>(entities());
        }
        return index;
    }

    void addToIndex(Entity<T> entity) {
        if (index != null && entity.alive) {
            if (index.hasKind(entity.type())) {
                index.add(entity);
            } else {
                index = null;
            }
        }
    }

    void removeFromIndex(Entity<T> entity) {
        if (index != null && entity.alive) {
            index.remove(entity);
        }
    }

    void appearanceChanged(Entity<T> entity) {
        if (fog != null && entity.alive) {
            fog.noteAppearance(entity);
        }
    }

    void turnBegan(@Nullable Seat mover) {
        if (fog != null) {
            fog.noteTurn(ownerIndex(mover));
        }
    }

    Roster<T> roster(@Nullable Seat owner) {
        Roster<T> roster = rosters[ownerIndex(owner)];
        if (roster == null) {
            roster = new Roster<>();
            rosters[ownerIndex(owner)] = roster;
        }
        return roster;
    }

    /** Returns a seat's number, or 0 for no owner. */
    private static int ownerIndex(@Nullable Seat owner) {
        return owner == null ? 0 : owner.number();
    }

    /** Writes an id, or 0, into each of an entity's cells. */
    private void writeCells(Entity<T> entity, int id) {
        int side = entity.footprint;
        if (side == 1) {
            grid.put(entity.x, entity.y, id);
        } else {
            grid.fill(entity.x, entity.y, side, id);
        }
    }

    private void requireRoom(Entity<T> entity, long x, long y) {
        int side = entity.footprint;
        if (!entity.alive || !((side == 1 && isFree(x, y)) || fits(entity.id(), x, y, side))) {
            throw noRoom(entity, x, y);
        }
    }

    private boolean fits(int id, long x, long y, int side) {
        return contains(x, y) && x + side <= width && y + side <= height && grid.isFreeFor(id, x, y, side);
    }

    private static IllegalArgumentException noRoom(Entity<?> entity, long x, long y) {
        return new IllegalArgumentException(
                "there is no room for a " + entity.type().id() + " at (" + x + ", " + y + ")");
    }

    private FogJournal<T> requireFog() {
        if (fog == null) {
            throw new IllegalStateException("this world has no fog");
        }
        return fog;
    }
}
