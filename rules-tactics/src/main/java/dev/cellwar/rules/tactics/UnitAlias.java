package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A {@code SPAWN_} command that is another name for a unit. The log and the view give the unit's own name. */
public abstract class UnitAlias implements CommandPlugin {
    private final String name;
    private final UnitType type;
    private final List<Attribute> fields;

    /** Takes the other name, in lower case, the unit, and the fields after id, x and y. Optional ones may be left out. */
    protected UnitAlias(String name, UnitPlugin unit, Attribute... fields) {
        this.name = name;
        this.type = Plugins.typeOf(unit);
        this.fields = List.of(fields);
    }

    @Override
    public final String usage() {
        return "SPAWN_" + name.toUpperCase(Locale.ROOT) + " id x y " + UnitType.names(fields);
    }

    @Override
    public final void run(Setup setup, long[] values) {
        Map<Attribute, Long> given = new LinkedHashMap<>();
        for (int i = 0; i < fields.size(); i++) {
            given.put(fields.get(i), values[ScenarioCommands.ID_AND_CELL + i]);
        }
        setup.spawn(() -> type, values[0], values[1], values[2], given);
    }
}
