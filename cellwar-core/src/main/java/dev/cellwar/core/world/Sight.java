package dev.cellwar.core.world;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one seat sees and remembers of a world. Each of its entities sees a square. During its own
 * turn it keeps seeing every cell that it has seen since the turn began.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Sight<T extends EntityType> implements JsonForm<List<Object>> {
    private record Watch(int cell, int radius) {}

    private final Seat seat;
    private final int width;
    private final int height;
    /** The true contents of each cell, as far as the journal has been read. */
    private final @Nullable Sighting<T>[] truth;

    private final @Nullable Sighting<T>[] remembered;
    private final int[] watchers;
    /** The moment at which each cell went out of sight; 0 if it never has. */
    private final int[] lostAt;
    /** Squares that no entity watches any more, but that stay in sight until the seat's turn ends. */
    private final List<Watch> lingering;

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
        truth = new Sighting[width * height];
        remembered = new Sighting[width * height];
        watchers = new int[width * height];
        lostAt = new int[width * height];
        lingering = new ArrayList<>();
    }

    Sight(Sight<T> original) {
        seat = original.seat;
        width = original.width;
        height = original.height;
        truth = original.truth.clone();
        remembered = original.remembered.clone();
        watchers = original.watchers.clone();
        lostAt = original.lostAt.clone();
        lingering = new ArrayList<>(original.lingering);
        onTurn = original.onTurn;
        moment = original.moment;
        page = original.page;
        notesRead = original.notesRead;
        sightingsRead = original.sightingsRead;
    }

    /** Returns whether the seat sees a cell now. */
    public boolean sees(int x, int y) {
        return watchers[y * width + x] > 0;
    }

    /** Returns whether the seat sees a cell now or ever has. */
    public boolean knows(int x, int y) {
        return sees(x, y) || lostAt[y * width + x] > 0;
    }

    /** Returns what is in a cell in sight, or what was there when it was last seen; null for nothing. */
    public @Nullable Sighting<T> occupant(int x, int y) {
        return (sees(x, y) ? truth : remembered)[y * width + x];
    }

    /** Returns a number that is higher for a cell seen later, highest for one in sight, and 0 for one never seen. */
    public int freshness(int x, int y) {
        return sees(x, y) ? Integer.MAX_VALUE : lostAt[y * width + x];
    }

    @Nullable
    Sighting<T> truth(int cell) {
        return truth[cell];
    }

    void beginTurn(boolean own) {
        stopLingering();
        onTurn = own;
    }

    /** Takes in one move: the new contents of each cell that it changed. */
    void witness(Map<Integer, @Nullable Sighting<T>> changes) {
        changes.forEach((cell, after) -> {
            Sighting<T> before = truth[cell];
            if (after != null && after.owner() == seat) {
                watch(new Watch(cell, after.type().sight()), 1);
            }
            if (before != null && before.owner() == seat) {
                lingering.add(new Watch(cell, before.type().sight()));
            }
        });
        // A cell lost with this move is remembered as it was before it.
        if (!onTurn) {
            stopLingering();
        }
        changes.forEach((cell, after) -> truth[cell] = after);
    }

    private void stopLingering() {
        if (!lingering.isEmpty()) {
            moment++;
            lingering.forEach(square -> watch(square, -1));
            lingering.clear();
        }
    }

    private void watch(Watch square, int change) {
        int centreX = square.cell() % width;
        int centreY = square.cell() / width;
        int radius = Math.min(square.radius(), width + height);
        for (int y = Math.max(0, centreY - radius); y <= Math.min(height - 1, centreY + radius); y++) {
            for (int x = Math.max(0, centreX - radius); x <= Math.min(width - 1, centreX + radius); x++) {
                int cell = y * width + x;
                watchers[cell] += change;
                if (watchers[cell] == 0) {
                    remembered[cell] = truth[cell];
                    lostAt[cell] = moment;
                }
            }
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
