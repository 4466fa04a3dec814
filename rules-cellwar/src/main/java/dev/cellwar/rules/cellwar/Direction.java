package dev.cellwar.rules.cellwar;

import dev.cellwar.core.json.JsonForm;
import java.util.Map;

/** The nine vectors that an action can have. x grows to the east and y to the south. */
public enum Direction implements JsonForm<Map<String, Integer>> {
    NORTH_WEST(-1, -1),
    NORTH(0, -1),
    NORTH_EAST(1, -1),
    WEST(-1, 0),
    STAY(0, 0),
    EAST(1, 0),
    SOUTH_WEST(-1, 1),
    SOUTH(0, 1),
    SOUTH_EAST(1, 1);

    static final int COUNT = 9;
    private static final Direction[] ALL = values();

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    static boolean isVector(int dx, int dy) {
        return dx >= -1 && dx <= 1 && dy >= -1 && dy <= 1;
    }

    static Direction of(int dx, int dy) {
        return ALL[3 * dy + dx + 4];
    }

    static Direction at(int index) {
        return ALL[index];
    }

    /** Returns the step in x, from -1 to 1. */
    public int dx() {
        return dx;
    }

    /** Returns the step in y, from -1 to 1. */
    public int dy() {
        return dy;
    }

    @Override
    public Map<String, Integer> jsonForm() {
        return Map.of("dx", dx, "dy", dy);
    }
}
