package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Context;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Registries;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.stream.Stream;

/** A map with units and marching orders, which has been checked. It is immutable, and serves many matches. */
public final class Scenario {
    /** The size of the largest text that is read. */
    public static final int MAX_BYTES = 128 << 20;

    /**
     * Something wrong on a line of a scenario's text.
     *
     * @param line the line's number, from 1
     * @param message what is wrong, in one line
     */
    public record Problem(int line, String message) {
        @Override
        public String toString() {
            return "line " + line + ": " + message;
        }
    }

    /**
     * What its commands came to.
     *
     * @param world only ever copied
     * @param survival the units that it places, the held-back ones included, and its teams
     * @param highestId the highest id in the world, or -1
     */
    record Start(
            World<UnitType> world,
            List<Record> events,
            HeldCommands held,
            List<UnitType> types,
            Survival survival,
            long highestId) {}

    /** The units and the plug-ins' commands that its text names. */
    record Needs(List<String> units, List<String> commands) {}

    private final Start start;
    private final SpawnableTypes spawnable;
    private final String text;
    private final Needs needs;
    private final List<Problem> warnings;

    Scenario(Start start, String text, Needs needs, List<Problem> warnings) {
        this.start = start;
        this.spawnable = new SpawnableTypes(start.types);
        this.text = text;
        this.needs = needs;
        this.warnings = warnings;
    }

    /** Begins a scenario without text. */
    public static ScenarioBuilder onMap(long width, long height) {
        return new ScenarioBuilder(width, height);
    }

    /**
     * Reads a scenario of the installed units and commands.
     *
     * @throws ScenarioException at the first error
     */
    public static Scenario parse(String text) {
        requireWithinLimit(text.length());
        return ScenarioCommands.run(text, Plugins.installed());
    }

    /**
     * Reads a scenario from a file's bytes, in UTF-8, UTF-16 or UTF-32.
     *
     * @throws ScenarioException at the first error
     */
    public static Scenario parse(byte[] bytes) {
        requireWithinLimit(bytes.length);
        return ScenarioCommands.run(bytes, Plugins.installed());
    }

    /** Returns its commands in their plainest form: upper case, every field, no comments. */
    public String text() {
        return text;
    }

    /** Returns what was odd, but no error, in the text that it was read from. */
    public List<Problem> warnings() {
        return warnings;
    }

    /** Returns what its text names, and those installed units that come into it otherwise. */
    List<String> pluginsNeeded(Registries<UnitType> installed) {
        Stream<String> indirect = Stream.concat(start.types.stream(), spawnable.all())
                .map(UnitType::id)
                .filter(id -> installed.entityTypes().find(id).isPresent());
        Stream<String> units =
                Stream.concat(needs.units.stream(), indirect).distinct().sorted();
        return Stream.concat(units, needs.commands.stream()).toList();
    }

    HeldCommands held() {
        return start.held;
    }

    SpawnableTypes spawnable() {
        return spawnable;
    }

    int unitCount() {
        return start.survival.units().size();
    }

    Survival survival() {
        return start.survival;
    }

    long highestId() {
        return start.highestId;
    }

    World<UnitType> setUp(Context context) {
        if (context.isWatched()) {
            start.events.forEach(event -> context.emit(Seats.ALL, event));
        }
        World<UnitType> world = start.world.copy();
        Round.finishSetUp(this, world, context);
        return world;
    }

    private static void requireWithinLimit(int length) {
        if (length > MAX_BYTES) {
            throw new BadInputException("the scenario is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
    }
}
