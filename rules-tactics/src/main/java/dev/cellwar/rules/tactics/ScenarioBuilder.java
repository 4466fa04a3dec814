package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Attribute;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds a {@link Scenario} command by command. Numbers are from 0 to 4294967295. A command that breaks
 * a rule throws a {@link BadInputException} and changes nothing, but see {@link #command}.
 */
public final class ScenarioBuilder {
    private final Setup setup;
    private final StringBuilder text = new StringBuilder();
    private final Set<String> unitsNamed = new TreeSet<>();
    private final Set<String> commandsNamed = new TreeSet<>();
    /** The line of the next command, in the text that is read or else in the one that is written. */
    private int line = 1;

    private @Nullable String failedCommand;

    ScenarioBuilder(long width, long height) {
        setup = new Setup(width, height);
        write("CREATE_MAP", width, height);
    }

    /** Places a unit, with its fields by attribute, as in {@code Map.of(HP, 10, STRENGTH, 2)}. */
    public ScenarioBuilder spawn(UnitPlugin unit, long id, long x, long y, Map<Attribute, ? extends Number> fields) {
        UnitType type = Plugins.typeOf(unit);
        long[] values = Setup.valuesInOrder(type, id, fields);
        spawn(type, Setup.requireNumber("id", id), x, y, values);
        return this;
    }

    /** Sends a unit that has been placed to a cell, in place of any earlier order. */
    public ScenarioBuilder march(long id, long targetX, long targetY) {
        begin("MARCH").march(id, targetX, targetY);
        write("MARCH", id, targetX, targetY);
        return this;
    }

    /** Puts a unit that has been placed in a team, in place of any earlier one. */
    public ScenarioBuilder team(long id, long team) {
        begin("TEAM").team(id, team);
        write("TEAM", id, team);
        return this;
    }

    /**
     * Adds a plug-in's command, with its fields in order. If the plug-in itself throws, it may have done part of its
     * work, and so this builder cannot be used again.
     */
    public ScenarioBuilder command(CommandPlugin plugin, long... fields) {
        PluginCommand command = PluginCommand.of(plugin);
        if (fields.length < command.required()
                || fields.length > command.fields().size()) {
            throw new BadInputException(
                    command.name() + " cannot take " + fields.length + " fields; write " + command.usage());
        }
        for (int i = 0; i < fields.length; i++) {
            Setup.requireNumber(command.fields().get(i), fields[i]);
        }
        run(command, Arrays.copyOf(fields, command.fields().size()));
        return this;
    }

    /** Returns the scenario so far. */
    public Scenario build() {
        return build(List.of());
    }

    Scenario build(List<Scenario.Problem> warnings) {
        requireSound();
        Scenario.Needs needs = new Scenario.Needs(List.copyOf(unitsNamed), List.copyOf(commandsNamed));
        return setup.toScenario(text.toString(), needs, warnings);
    }

    ScenarioBuilder onLine(int number) {
        line = number;
        return this;
    }

    void spawn(UnitType type, long id, long x, long y, long[] values) {
        begin(type.command()).spawn(type, id, x, y, values);
        unitsNamed.add(type.id());
        text.append(type.command())
                .append(' ')
                .append(id)
                .append(' ')
                .append(x)
                .append(' ')
                .append(y);
        write("", values);
    }

    void run(PluginCommand command, long[] values) {
        begin(command.name());
        failedCommand = command.name();
        command.run(setup, values);
        failedCommand = null;
        commandsNamed.add(command.name());
        write(command.name(), values);
    }

    private Setup begin(String command) {
        requireSound();
        setup.beginCommand(command, line);
        return setup;
    }

    private void requireSound() {
        if (failedCommand != null) {
            throw new IllegalStateException(failedCommand + " failed halfway; begin a new scenario");
        }
    }

    private void write(String command, long... values) {
        text.append(command);
        for (long value : values) {
            text.append(' ').append(value);
        }
        text.append('\n');
        line++;
    }
}
