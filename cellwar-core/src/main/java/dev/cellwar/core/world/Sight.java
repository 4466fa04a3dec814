package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one seat sees and remembers of a world. Each of its entities sees every cell within its
 * {@linkplain EntityType#sight sight} of its {@linkplain Entity#area area}. During its own turn the seat
 * keeps seeing every cell that it has seen since the turn began. A cell off the map is never seen.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Sight<T extends EntityType> implements JsonForm<List<Object>> {
    private final Seat seat;
    private final int width;
    private final int height;
    /** The living entities by id, as far as the journal has been read. */
    private @Nullable PlacedSighting<T>[] entities;
    /** The one of them that takes each cell. */
    private final @Nullable PlacedSighting<T>[] actual;

    private final @Nullable PlacedSighting<T>[] remembered;
    private final int[] watchers;
    /** The moment at which each cell went out of sight; 0 if it never has. */
    private final int[] lostAt;
    /** The seat's entities as they were before they changed. What they saw stays in sight until its turn ends. */
    private final List<PlacedSighting<T>> keptInSight;

    private final List<Integer> keptCells;

    private boolean onTurn;
    private int moment;
    // How far it has read the journal.
    int page;
    int notesRead;
    int sightingsRead;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The arrays never leave this class.
    Sight(Seat seat, int width, int height) {
        this.seat = seat;
        this.width = width;
        this.height = height;
        entities = new PlacedSighting[8];
        actual = new PlacedSighting[width * height];
        remembered = new PlacedSighting[width * height];
        watchers = new int[width * height];
        lostAt = new int[width * height];
        keptInSight = new ArrayList<>();
        keptCells = new ArrayList<>();
    }

    Sight(Sight<T> original) {
        seat = original.seat;
        width = original.width;
        height = original.height;
        entities = original.entities.clone();
        actual = original.actual.clone();
        remembered = original.remembered.clone();
        watchers = original.watchers.clone();
        lostAt = original.lostAt.clone();
        keptInSight = new ArrayList<>(original.keptInSight);
        keptCells = new ArrayList<>(original.keptCells);
        onTurn = original.onTurn;
        moment = original.moment;
        page = original.page;
        notesRead = original.notesRead;
        sightingsRead = original.sightingsRead;
    }

    /** Returns whether the seat sees a cell now. */
    public boolean sees(int x, int y) {
        return isOnMap(x, y) && watchers[y * width + x] > 0;
    }

    /** Returns whether the seat sees a cell now or ever has. */
    public boolean knows(int x, int y) {
        return freshness(x, y) > 0;
    }

    /**
     * Returns what takes a cell in sight, or what took it when it was last seen; null for nothing. As with
     * {@link World#at}, a large entity is in each of its cells, and one that takes no cell is in none.
     */
    public @Nullable Sighting<T> occupant(int x, int y) {
        PlacedSighting<T> occupant = placedAt(x, y);
        return occupant == null ? null : occupant.sighting();
    }

    /** Returns all the cells that a cell's {@link #occupant} took when it was seen there; null for nothing. */
    public @Nullable Area occupantArea(int x, int y) {
        PlacedSighting<T> occupant = placedAt(x, y);
        if (occupant == null) {
            return null;
        }
        int side = occupant.sighting().type().footprint();
        return new Area(occupant.x(), occupant.y(), side, side);
    }

    private @Nullable PlacedSighting<T> placedAt(int x, int y) {
        return isOnMap(x, y) ? (sees(x, y) ? actual : remembered)[y * width + x] : null;
    }

    /** Returns a number that is higher for a cell seen later, highest for one in sight, and 0 for one never seen. */
    public int freshness(int x, int y) {
        if (!isOnMap(x, y)) {
            return 0;
        }
        return sees(x, y) ? Integer.MAX_VALUE : lostAt[y * width + x];
    }

    /** For a guess: keeps a cell in sight until the turn ends, as if an entity had seen it and moved on. */
    public void keepInSight(int x, int y) {
        if (isOnMap(x, y) && !sees(x, y)) {
            watchers[y * width + x]++;
            keptCells.add(y * width + x);
        }
    }

    /**
     * For a guess: has the seat remember a cell that is out of sight as empty, or as taken by an entity, of any
     * world, as that looks now. Each such memory is fresher than those before it.
     */
    public void remember(int x, int y, @Nullable Entity<T> occupant) {
        if (isOnMap(x, y) && !sees(x, y)) {
            remembered[y * width + x] = occupant == null
                    ? null
                    : new PlacedSighting<>(occupant.sighting(), (int) occupant.x(), (int) occupant.y());
            lostAt[y * width + x] = ++moment;
        }
    }

    @Nullable
    PlacedSighting<T> entity(int id) {
        return id < entities.length ? entities[id] : null;
    }

    void beginTurn(boolean own) {
        dropKeptInSight();
        onTurn = own;
    }

    /** Takes in one move: by id, each entity that it changed, or null for one that it removed. */
    void applyMove(Map<Integer, @Nullable PlacedSighting<T>> changes) {
        changes.forEach((id, after) -> {
            PlacedSighting<T> before = entity(id);
            if (after != null && after.sighting().owner() == seat) {
                addWatchers(after, 1);
            }
            if (before != null && before.sighting().owner() == seat) {
                keptInSight.add(before);
            }
        });
        // A cell lost with this move is remembered as it was before it.
        if (!onTurn) {
            dropKeptInSight();
        }
        // All leave before any arrives, since one may take the cells of another.
        changes.forEach((id, after) -> fillCells(entity(id), false));
        changes.forEach((id, after) -> {
            if (id >= entities.length) {
                entities = Arrays.copyOf(entities, 2 * id);
            }
            entities[id] = after;
            fillCells(after, true);
        });
    }

    private boolean isOnMap(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    private void fillCells(@Nullable PlacedSighting<T> entity, boolean taken) {
        if (entity != null) {
            int side = entity.sighting().type().footprint();
            for (int y = entity.y(); y < entity.y() + side; y++) {
                for (int x = entity.x(); x < entity.x() + side; x++) {
                    actual[y * width + x] = taken ? entity : null;
                }
            }
        }
    }

    private void dropKeptInSight() {
        if (!keptInSight.isEmpty() || !keptCells.isEmpty()) {
            moment++;
            keptInSight.forEach(watcher -> addWatchers(watcher, -1));
            keptInSight.clear();
            keptCells.forEach(cell -> addWatchers(cell, -1));
            keptCells.clear();
        }
    }

    /** Changes the number of watchers of each cell that an entity sees. */
    private void addWatchers(PlacedSighting<T> watcher, int change) {
        T type = watcher.sighting().type();
        int radius = Math.min(type.sight(), width + height);
        if (radius < 0) {
            return;
        }
        int overhang = Math.max(0, type.footprint() - 1);
        int right = Math.min(width - 1, watcher.x() + overhang + radius);
        int bottom = Math.min(height - 1, watcher.y() + overhang + radius);
        for (int y = Math.max(0, watcher.y() - radius); y <= bottom; y++) {
            for (int x = Math.max(0, watcher.x() - radius); x <= right; x++) {
                addWatchers(y * width + x, change);
            }
        }
    }

    private void addWatchers(int cell, int change) {
        watchers[cell] += change;
        if (watchers[cell] == 0) {
            remembered[cell] = actual[cell];
            lostAt[cell] = moment;
        }
    }

    @Override
    public List<Object> jsonForm() {
        List<Object> known = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (knows(x, y)) {
                    known.add(List.of(x, y, sees(x, y), Optional.ofNullable(occupant(x, y))));
                }
            }
        }
        return known;
    }
}
