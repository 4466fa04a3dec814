package dev.cellwar.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.json.Json;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A report's summary, with the keys, the order and the rounding that the files have. */
final class SummaryTree {
    static final int SCHEMA_VERSION = 3;
    /** The version of a report that states none. */
    static final int LEGACY_VERSION = 1;

    static final String VERSION = "schema_version";

    private SummaryTree() {}

    static ObjectNode of(Tallies tallies, @Nullable BigInteger seed) {
        ObjectNode summary = start(SCHEMA_VERSION, tallies.all);
        if (seed != null) {
            summary.set("seed", Numbers.node(seed));
        }
        tallies.specs.keySet().forEach(summary.putArray("players")::add);
        ArrayNode specs = summary.putArray("player_specs");
        tallies.specs.forEach((name, spec) -> specs.addObject()
                .put("name", name)
                .put("strategy", spec.strategy())
                .set("threshold", Numbers.node(spec.threshold())));
        putMaps(summary, "player", tallies.byPlayer, tallies.byPlayer);
        putMaps(summary, "strategy", tallies.byStrategy, new TreeMap<>(tallies.byStrategy));
        putRates(summary, tallies.all);
        summary.set("fouls", Json.tree(tallies.all.fouls));
        summary.set("strikes", Json.tree(tallies.all.strikes));
        summary.set("rolls", Json.tree(tallies.all.rolls));
        summary.set("turns", Json.tree(tallies.all.turns));
        return summary;
    }

    static ObjectNode of(LegacyTallies tallies) {
        ObjectNode summary = start(LEGACY_VERSION, tallies.all);
        summary.set("average_score_by_player", map(tallies.byPlayer, tally -> mean(tally.score, tally.games)));
        summary.set("winrate_by_player", map(tallies.byWinner, tally -> percent(tally.wins, tallies.all.games)));
        putRates(summary, tallies.all);
        return summary;
    }

    private static ObjectNode start(int version, Tally all) {
        return JsonNodeFactory.instance.objectNode().put(VERSION, version).set("total_games", Json.tree(all.games));
    }

    private static void putMaps(ObjectNode summary, String kind, Map<String, Tally> all, Map<String, Tally> byRate) {
        Map<String, Tally> winners = new LinkedHashMap<>(all);
        winners.values().removeIf(tally -> tally.wins == 0);
        String by = "_by_" + kind;
        summary.set("average_score" + by, map(all, tally -> mean(tally.score, tally.games)));
        summary.set("average_rolls" + by, map(all, tally -> mean(tally.rolls, tally.games)));
        summary.set("average_turns_to_win" + by, map(winners, tally -> mean(tally.turnsToWin, tally.wins)));
        summary.set("turns_to_win" + by, map(winners, tally -> mean(tally.turnsToWin, tally.wins)));
        summary.set("min_turns_to_win" + by, map(winners, tally -> tally.fewestTurnsToWin));
        summary.set("max_turns_to_win" + by, map(winners, tally -> tally.mostTurnsToWin));
        summary.set("games" + by, map(all, tally -> tally.games));
        summary.set("wins" + by, map(all, tally -> tally.wins));
        summary.set("winrate" + by, map(byRate, tally -> percent(tally.wins, tally.games)));
    }

    private static void putRates(ObjectNode summary, Tally all) {
        summary.put("foul_rate_per_roll", percent(all.fouls, all.rolls))
                .put("strike_rate_per_roll", percent(all.strikes, all.rolls))
                .put("average_rolls_per_game", mean(all.rolls, all.games))
                .put("average_turns_per_game", mean(all.turns, all.games));
    }

    private static JsonNode map(Map<String, Tally> tallies, Function<Tally, Number> figure) {
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        tallies.forEach((name, tally) -> map.set(name, Json.tree(figure.apply(tally))));
        return map;
    }

    static double mean(long sum, long count) {
        return count == 0 ? 0 : toTenths((double) sum / count);
    }

    static double percent(long part, long whole) {
        return whole == 0 ? 0 : toTenths((double) part / whole * 100);
    }

    /** Rounds the double's exact binary value, as Python does: 0.15 is a little less than it reads, and gives 0.1. */
    private static double toTenths(double value) {
        return new BigDecimal(value).setScale(1, RoundingMode.HALF_EVEN).doubleValue();
    }
}
