package dev.cellwar.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What the games of an {@link Experiment} showed. It is immutable, and needs neither the rules nor the bots. */
public final class Results {
    private static final int FORMAT = 1;
    private static final String TALLIES = "tallies";
    private static final String THINKING = "thinking_seconds";

    private record Stored(int format, Plan plan, List<Tally.Stored> tables) {}

    private final Plan plan;
    private final List<Tally> tallies;
    private final Thinking thinking;
    private final double seconds;

    Results(Plan plan) {
        this(plan, 0);
    }

    private Results(Plan plan, double seconds) {
        this.plan = plan;
        this.tallies = plan.emptyTallies();
        this.thinking = noThinking(plan);
        this.seconds = seconds;
    }

    static Thinking noThinking(Plan plan) {
        return new Thinking(
                plan.kind() == Experiment.Kind.TOURNAMENT
                        ? plan.setting(0).players().size()
                        : 0);
    }

    /** Reads what {@link #json} wrote, or throws a {@link BadInputException}. */
    public static Results read(JsonNode json) {
        JsonNode tallies = json.path(TALLIES);
        if (!tallies.isObject()) {
            throw new BadInputException(
                    "these are not the results of a simulation, a tournament or a sweep: they have no tallies");
        }
        if (tallies.path("format").asInt() != FORMAT) {
            throw new BadInputException(
                    "the tallies are not in format " + FORMAT + ", the one that this version reads");
        }
        Stored stored = Json.read(tallies, Stored.class);
        Tally.requireSize(stored.tables, (int) stored.plan.tableCount());
        Thinking.Stored thought = json.has(THINKING)
                ? Json.read(json.path(THINKING), Thinking.Stored.class)
                : noThinking(stored.plan).stored();
        return new Results(stored.plan)
                .with(stored.tables, thought, json.path("seconds").asDouble());
    }

    /** Adds other games of the same experiment. It throws a {@link BadInputException} if they overlap or it differs. */
    public Results plus(Results other) {
        plan.requireSame(other.plan);
        return with(other.storedTallies(), other.thinking.stored(), other.seconds);
    }

    Results with(List<Tally.Stored> more, Thinking.Stored thought, double moreSeconds) {
        Results sum = new Results(plan, seconds + moreSeconds);
        for (int table = 0; table < tallies.size(); table++) {
            sum.tallies.get(table).add(tallies.get(table).stored());
            sum.tallies.get(table).add(more.get(table));
        }
        sum.thinking.add(thinking.stored());
        sum.thinking.add(thought);
        return sum;
    }

    private List<Tally.Stored> storedTallies() {
        return tallies.stream().map(Tally::stored).toList();
    }

    private List<Tally> settled() {
        return tallies.stream().map(Tally::settled).toList();
    }

    /** Returns the kind of the experiment. */
    public Experiment.Kind kind() {
        return plan.kind();
    }

    /** Returns the totals. */
    public Summary summary() {
        return Summary.of(plan, settled(), seconds);
    }

    /** Returns a tournament's Bradley–Terry ratings in the order of entry, on the Elo scale with a mean of 0. */
    public List<Estimate> ratings() {
        require(Experiment.Kind.TOURNAMENT, "ratings");
        return new Ratings(plan, settled()).estimates();
    }

    /** Returns the figures of a tournament or a sweep, laid out for people. */
    public Report report() {
        if (kind() == Experiment.Kind.SWEEP) {
            return new SweepReport(plan, settled(), summary()).report();
        }
        if (kind() == Experiment.Kind.SIMULATION) {
            throw new BadInputException("only a tournament or a sweep has a report");
        }
        return new TournamentReport(plan, settled(), summary(), thinking).report();
    }

    /** Returns a sweep's figures, a row for each point. Text that a spreadsheet would run gets an apostrophe. */
    public String csv() {
        require(Experiment.Kind.SWEEP, "CSV");
        return new SweepReport(plan, settled(), summary()).csv();
    }

    /** Returns the figures, with null for an unknown one, and the tallies that {@link #read} needs. */
    public JsonNode json() {
        ObjectNode json = switch (kind()) {
            case SIMULATION -> SimulationJson.of(summary());
            case TOURNAMENT ->
                new TournamentReport(plan, settled(), summary(), thinking)
                        .json()
                        .set(THINKING, Json.tree(thinking.stored()));
            case SWEEP -> new SweepReport(plan, settled(), summary()).json();
        };
        nullUnknown(json);
        return json.set(TALLIES, Json.tree(new Stored(FORMAT, plan, storedTallies())));
    }

    private static JsonNode nullUnknown(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(nullUnknown(field.getValue())));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> array.set(i, nullUnknown(array.get(i))));
        }
        return node.isDouble() && !Double.isFinite(node.doubleValue()) ? JsonNodeFactory.instance.nullNode() : node;
    }

    private void require(Experiment.Kind needed, String what) {
        if (kind() != needed) {
            throw new BadInputException("only a " + needed.name().toLowerCase(Locale.ROOT) + " has " + what);
        }
    }
}
