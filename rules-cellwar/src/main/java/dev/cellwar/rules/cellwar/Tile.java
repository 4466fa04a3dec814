package dev.cellwar.rules.cellwar;

import dev.cellwar.core.json.JsonForm;
import java.util.Map;

/**
 * What a player knows of one cell.
 *
 * @param knowledge whether the cell is in sight
 * @param unitId the unit that is or was there; 0 for none
 */
public record Tile(Knowledge knowledge, int unitId) implements JsonForm<Object> {
    static final Tile FOG = new Tile(Knowledge.FOG, 0);
    private static final Tile VISIBLE_EMPTY = new Tile(Knowledge.VISIBLE, 0);
    private static final Tile LAST_KNOWN_EMPTY = new Tile(Knowledge.LAST_KNOWN, 0);

    /** How well a cell is known. */
    public enum Knowledge {
        /** In sight now. */
        VISIBLE,
        /** Shown as it was when last seen. */
        LAST_KNOWN,
        /** Never seen. */
        FOG
    }

    static Tile seen(boolean now, int unitId) {
        if (unitId == 0) {
            return now ? VISIBLE_EMPTY : LAST_KNOWN_EMPTY;
        }
        return new Tile(now ? Knowledge.VISIBLE : Knowledge.LAST_KNOWN, unitId);
    }

    /** Returns whether the cell is in sight now. */
    public boolean isVisible() {
        return knowledge == Knowledge.VISIBLE;
    }

    @Override
    public Object jsonForm() {
        Object contents = unitId == 0 ? "Empty" : Map.of("Unit", unitId);
        return knowledge == Knowledge.FOG ? "Fog" : Map.of(isVisible() ? "Visible" : "LastKnown", contents);
    }
}
