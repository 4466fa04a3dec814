package dev.cellwar.lab;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * Numbered games between bots, at one or more tables. A game's deal and seating follow from the seed and its number,
 * so any range of games can be played on any threads, or on another machine, with the same {@link Results}.
 */
public final class Experiment {
    /** The most games that a table plays in one run, and the highest number to start from. */
    public static final long MOST_GAMES = 1_000_000_000_000L;

    private static final int USUAL_MAX_MOVES = 100_000;

    /** What an experiment asks. */
    public enum Kind {
        /** How one table's games end. */
        SIMULATION,
        /** Who is better. */
        TOURNAMENT,
        /** How the result depends on some values. */
        SWEEP;

        /** Returns how many games in a row have the same deal. */
        int dealSize(int seats) {
            return this == SIMULATION ? 1 : Math.max(1, seats);
        }
    }

    private final Plan plan;
    private final List<Lineup<?, ?>> lineups;

    private Experiment(Plan plan, List<Lineup<?, ?>> lineups) {
        this.plan = plan;
        this.lineups = lineups;
    }

    /** One table, with a player for each seat. Each game has a new deal, and the players move on by one seat. */
    public static Experiment simulation(Lineup<?, ?> lineup, long seed) {
        return of(Kind.SIMULATION, List.of(), List.of(lineup), seed);
    }

    /** A table for each way to fill the seats from the players. Each deal is played with each player in each seat. */
    public static Experiment tournament(Lineup<?, ?> lineup, long seed) {
        return of(Kind.TOURNAMENT, List.of(), List.of(lineup), seed);
    }

    /** A table for each combination of values, set up by a function of them. Deals are played as in a tournament. */
    public static Experiment sweep(
            List<Variable> variables, Function<Map<String, String>, Lineup<?, ?>> setUp, long seed) {
        if (variables.isEmpty()
                || variables.stream().map(Variable::key).distinct().count() < variables.size()) {
            throw new BadInputException("a sweep varies one or more keys, each once");
        }
        List<Lineup<?, ?>> lineups = new ArrayList<>();
        for (int point = 0; point < Variable.combinations(variables); point++) {
            lineups.add(setUp.apply(Variable.valuesAt(variables, point)));
        }
        return of(Kind.SWEEP, List.copyOf(variables), lineups, seed);
    }

    private static Experiment of(Kind kind, List<Variable> variables, List<Lineup<?, ?>> lineups, long seed) {
        RuleSet<?, ?, ?> rules = lineups.get(0).rules();
        List<Plan.Setting> settings = lineups.stream().map(Plan.Setting::of).toList();
        return new Experiment(
                new Plan(kind, rules.id(), rules.version(), seed, USUAL_MAX_MOVES, variables, settings), lineups);
    }

    /** Returns how many tables a tournament of so many players has. */
    public static double tableCount(int players, int seats) {
        return players < seats ? 0 : CombinatoricsUtils.binomialCoefficientDouble(players, seats);
    }

    /** Returns the number of tables. */
    public int tables() {
        return (int) plan.tableCount();
    }

    /** Returns this experiment with games that are stopped unfinished after so many moves, and not after 100,000. */
    public Experiment withMaxMoves(int moves) {
        BadInputException.requireRange("the limit of moves", moves, 1, Integer.MAX_VALUE);
        return new Experiment(plan.withMaxMoves(moves), lineups);
    }

    /** Plays the first games of each table on every processor, or throws a {@link FailedGameException}. */
    public Results play(long games) {
        return start(0, games, Runtime.getRuntime().availableProcessors(), new Run.Listener() {})
                .await();
    }

    /** Starts so many games at each table, from a number on. The threads inherit this one's class loader. */
    public Run start(long from, long games, int threads, Run.Listener listener) {
        BadInputException.requireRange("the first game", from, 0, MOST_GAMES);
        BadInputException.requireRange("the number of games", games, 1, MOST_GAMES);
        BadInputException.requireRange("the number of threads", threads, 1, Integer.MAX_VALUE);
        List<Table<?, ?>> tables = new ArrayList<>();
        for (List<Integer> players : plan.tables()) {
            int index = tables.size();
            tables.add(new Table<>(plan, index, lineups.get(plan.kind() == Kind.SWEEP ? index : 0), players));
        }
        return Run.start(plan, tables, from, games, threads, listener);
    }
}
