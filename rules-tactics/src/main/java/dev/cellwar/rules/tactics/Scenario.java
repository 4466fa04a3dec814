package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Context;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.World;
import java.util.List;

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

    /** Only ever copied. */
    private final World<UnitType> startingWorld;

    private final List<Record> events;
    private final String text;
    private final List<String> unitTypes;
    private final List<Problem> warnings;

    Scenario(
            World<UnitType> startingWorld,
            List<Record> events,
            String text,
            List<String> unitTypes,
            List<Problem> warnings) {
        this.startingWorld = startingWorld;
        this.events = events;
        this.text = text;
        this.unitTypes = unitTypes;
        this.warnings = warnings;
    }

    /** Begins a scenario without text. */
    public static ScenarioBuilder onMap(long width, long height) {
        return new ScenarioBuilder(width, height);
    }

    /**
     * Reads a scenario of the installed units.
     *
     * @throws ScenarioException at the first error
     */
    public static Scenario parse(String text) {
        requireWithinLimit(text.length());
        return ScenarioCommands.run(text, InstalledUnits.find());
    }

    /**
     * Reads a scenario from a file's bytes, in UTF-8, UTF-16 or UTF-32.
     *
     * @throws ScenarioException at the first error
     */
    public static Scenario parse(byte[] bytes) {
        requireWithinLimit(bytes.length);
        return ScenarioCommands.run(bytes, InstalledUnits.find());
    }

    /** Returns its commands in their plainest form: upper case, every field, no comments. */
    public String text() {
        return text;
    }

    /** Returns what was odd, but no error, in the text that it was read from. */
    public List<Problem> warnings() {
        return warnings;
    }

    List<String> unitTypes() {
        return unitTypes;
    }

    World<UnitType> setUp(Context context) {
        if (context.isWatched()) {
            events.forEach(event -> context.emit(Seats.ALL, event));
        }
        return startingWorld.copy();
    }

    private static void requireWithinLimit(int length) {
        if (length > MAX_BYTES) {
            throw new BadInputException("the scenario is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
    }
}
