package dev.cellwar.lab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * All that fixes an experiment's games. Results may be added only if their plans are equal.
 *
 * @param varied the keys and values of a sweep
 * @param settings one for each point of a sweep, and otherwise one
 */
record Plan(
        Experiment.Kind kind,
        String rules,
        int rulesVersion,
        long seed,
        int maxMoves,
        List<Variable> varied,
        List<Setting> settings) {
    /**
     * A {@link Lineup} as plain data.
     *
     * @param options their JSON text
     * @param scoresAreShares whether scores run from 0 to 1, as those of winning and losing do
     */
    record Setting(List<String> players, int seats, String options, boolean scoresAreShares) {
        static Setting of(Lineup<?, ?> lineup) {
            RuleSet<?, ?, ?> rules = lineup.rules();
            Scoring.Range range = Scores.range(rules);
            return new Setting(
                    lineup.names(),
                    rules.seats(),
                    Options.of(rules).toString(),
                    range.lowest() == 0 && range.highest() == 1);
        }
    }

    Plan {
        Tally.requireSize(settings, (int) Variable.combinations(varied));
        for (Setting setting : settings) {
            int players = setting.players.size();
            BadInputException.requireRange(
                    "seats", setting.seats, kind == Experiment.Kind.TOURNAMENT ? 2 : 0, Seat.MAX);
            if (kind == Experiment.Kind.TOURNAMENT ? players < setting.seats : players != setting.seats) {
                throw new BadInputException(
                        rules + " has " + setting.seats + " seats to fill, and there are " + players + " players");
            }
        }
    }

    Plan withMaxMoves(int moves) {
        return new Plan(kind, rules, rulesVersion, seed, moves, varied, settings);
    }

    Setting setting(int table) {
        return settings.get(kind == Experiment.Kind.SWEEP ? table : 0);
    }

    double tableCount() {
        return kind == Experiment.Kind.TOURNAMENT
                ? Experiment.tableCount(setting(0).players.size(), setting(0).seats)
                : settings.size();
    }

    /** Returns who plays at each table, as places in its setting's list of players. */
    List<List<Integer>> tables() {
        List<List<Integer>> tables = new ArrayList<>();
        for (Setting setting : settings) {
            CombinatoricsUtils.combinationsIterator(setting.players.size(), setting.seats)
                    .forEachRemaining(
                            table -> tables.add(Arrays.stream(table).boxed().toList()));
        }
        return tables;
    }

    /**
     * A sweep's points share their deals, so that they differ by the values alone. A tournament's tables do not, so
     * that they are independent; the first has the seed itself, so that any table can be played as a tournament.
     */
    long seedOf(int table) {
        return kind == Experiment.Kind.TOURNAMENT && table > 0 ? Chance.derive(seed, -table) : seed;
    }

    List<Tally> emptyTallies() {
        return IntStream.range(0, (int) tableCount())
                .mapToObj(table -> new Tally(kind, setting(table)))
                .toList();
    }

    void requireSame(Plan other) {
        requireSame(
                "kind", kind.name().toLowerCase(Locale.ROOT), other.kind.name().toLowerCase(Locale.ROOT));
        requireSame("rule set", rules, other.rules);
        requireSame("version of the rules", rulesVersion, other.rulesVersion);
        requireSame("seed", seed, other.seed);
        requireSame("limit of moves", maxMoves, other.maxMoves);
        requireSame("varied values", varied, other.varied);
        for (int i = 0; i < settings.size(); i++) {
            Setting mine = settings.get(i);
            Setting theirs = other.settings.get(i);
            requireSame("players", mine.players, theirs.players);
            JsonNode options = Json.parse(theirs.options);
            for (Map.Entry<String, JsonNode> option : Json.parse(mine.options).properties()) {
                requireSame("option " + option.getKey(), option.getValue(), options.path(option.getKey()));
            }
            requireSame("options", mine, theirs);
        }
    }

    private static void requireSame(String what, Object mine, Object theirs) {
        if (!mine.equals(theirs)) {
            throw new BadInputException(
                    "the results differ in their " + what + ": " + BadInputException.quote(theirs.toString())
                            + " against " + BadInputException.quote(mine.toString()));
        }
    }
}
