package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Registries;
import dev.cellwar.rules.tactics.scenario.ScenarioDecoder;
import dev.cellwar.rules.tactics.scenario.ScenarioParser;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a scenario's commands do. It knows no unit: each {@code SPAWN_} command comes from a registered type. */
final class ScenarioCommands {
    private static final int ID_AND_CELL = 3;

    private final ScenarioParser parser = new ScenarioParser();
    private @Nullable ScenarioBuilder builder;
    private int mapLine;

    private ScenarioCommands(Registries<UnitType> registries) {
        parser.define("CREATE_MAP width height", 2, values -> createMap(values[0], values[1]));
        for (UnitType type : registries.entityTypes().all()) {
            parser.define(type.usage(), ID_AND_CELL + type.requiredFields(), values -> spawn(type, values));
        }
        parser.define("MARCH id targetX targetY", ID_AND_CELL, this::march);
    }

    static Scenario run(String text, Registries<UnitType> registries) {
        return new ScenarioCommands(registries).build(parser -> text.lines().forEachOrdered(parser::readLine));
    }

    static Scenario run(byte[] bytes, Registries<UnitType> registries) {
        return new ScenarioCommands(registries).build(parser -> ScenarioDecoder.forEachLine(bytes, parser::readLine));
    }

    private Scenario build(Consumer<ScenarioParser> readAllLines) {
        try {
            readAllLines.accept(parser);
        } catch (BadInputException e) {
            throw new ScenarioException(parser.line(), e.getMessage());
        }
        if (builder == null) {
            throw new ScenarioException(1, "there is no map; a scenario begins with CREATE_MAP width height");
        }
        return builder.build(parser.warnings());
    }

    private void createMap(long width, long height) {
        if (builder != null) {
            throw new BadInputException("a second CREATE_MAP; the map was created on line " + mapLine);
        }
        builder = Scenario.onMap(width, height);
        mapLine = parser.line();
    }

    private void spawn(UnitType type, long[] values) {
        requireMap()
                .spawn(type, values[0], values[1], values[2], Arrays.copyOfRange(values, ID_AND_CELL, values.length));
    }

    private void march(long[] values) {
        requireMap().march(values[0], values[1], values[2]);
    }

    private ScenarioBuilder requireMap() {
        if (builder == null) {
            throw new BadInputException("there is no map yet; a scenario begins with CREATE_MAP width height");
        }
        return builder;
    }
}
