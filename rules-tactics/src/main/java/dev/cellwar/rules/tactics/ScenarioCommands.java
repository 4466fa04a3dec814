package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.tactics.scenario.ScenarioDecoder;
import dev.cellwar.rules.tactics.scenario.ScenarioParser;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a scenario's commands do. It knows no unit: each {@code SPAWN_} command comes from a registered type. */
final class ScenarioCommands {
    static final int ID_AND_CELL = 3;
    static final List<String> BUILT_IN = List.of("CREATE_MAP", "MARCH", "TEAM");

    private final ScenarioParser parser = new ScenarioParser();
    private @Nullable ScenarioBuilder builder;
    private int mapLine;

    private ScenarioCommands(Plugins plugins) {
        parser.define("CREATE_MAP width height", 2, values -> createMap(values[0], values[1]));
        for (UnitType type : plugins.units().entityTypes().all()) {
            parser.define(type.usage(), ID_AND_CELL + type.requiredFields(), values -> spawn(type, values));
        }
        parser.define("MARCH id targetX targetY", ID_AND_CELL, this::march);
        parser.define("TEAM id team", 2, values -> requireMap().team(values[0], values[1]));
        for (PluginCommand command : plugins.commands().all()) {
            parser.define(
                    command.usage(), command.required(), values -> requireMap().run(command, values));
        }
    }

    static Scenario run(String text, Plugins plugins) {
        return new ScenarioCommands(plugins).build(parser -> text.lines().forEachOrdered(parser::readLine));
    }

    static Scenario run(byte[] bytes, Plugins plugins) {
        return new ScenarioCommands(plugins).build(parser -> ScenarioDecoder.forEachLine(bytes, parser::readLine));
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
        return builder.onLine(parser.line());
    }
}
