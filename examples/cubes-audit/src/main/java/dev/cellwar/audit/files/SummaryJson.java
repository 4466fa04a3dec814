package dev.cellwar.audit.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.audit.text.Numbers;
import dev.cellwar.audit.totals.LegacyTotals;
import dev.cellwar.audit.totals.SoloTotals;
import dev.cellwar.audit.totals.Totals;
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
public final class SummaryJson {
    private SummaryJson() {}

    public static ObjectNode of(SoloTotals totals, @Nullable BigInteger seed) {
        ObjectNode summary = withVersionAndCount(SchemaVersion.CURRENT, totals.all);
        if (seed != null) {
            summary.set("seed", Numbers.node(seed));
        }
        totals.specs.keySet().forEach(summary.putArray("players")::add);
        ArrayNode specs = summary.putArray("player_specs");
        totals.specs.forEach((name, spec) -> specs.addObject()
                .put("name", name)
                .put("strategy", spec.strategy())
                .set("threshold", Numbers.node(spec.threshold())));
        putMaps(summary, "player", totals.byPlayer, totals.byPlayer);
        putMaps(summary, "strategy", totals.byStrategy, new TreeMap<>(totals.byStrategy));
        putRates(summary, totals.all);
        summary.set("fouls", Json.tree(totals.all.fouls));
        summary.set("strikes", Json.tree(totals.all.strikes));
        summary.set("rolls", Json.tree(totals.all.rolls));
        summary.set("turns", Json.tree(totals.all.turns));
        return summary;
    }

    public static ObjectNode of(LegacyTotals totals) {
        ObjectNode summary = withVersionAndCount(SchemaVersion.LEGACY, totals.all);
        summary.set("average_score_by_player", map(totals.byPlayer, sums -> mean(sums.score, sums.games)));
        summary.set("winrate_by_player", map(totals.byWinner, sums -> percent(sums.wins, totals.all.games)));
        putRates(summary, totals.all);
        return summary;
    }

    private static ObjectNode withVersionAndCount(int version, Totals all) {
        return JsonNodeFactory.instance
                .objectNode()
                .put(SchemaVersion.KEY, version)
                .set("total_games", Json.tree(all.games));
    }

    private static void putMaps(ObjectNode summary, String kind, Map<String, Totals> all, Map<String, Totals> byRate) {
        Map<String, Totals> winners = new LinkedHashMap<>(all);
        winners.values().removeIf(sums -> sums.wins == 0);
        String by = "_by_" + kind;
        summary.set("average_score" + by, map(all, sums -> mean(sums.score, sums.games)));
        summary.set("average_rolls" + by, map(all, sums -> mean(sums.rolls, sums.games)));
        summary.set("average_turns_to_win" + by, map(winners, sums -> mean(sums.turnsToWin, sums.wins)));
        summary.set("turns_to_win" + by, map(winners, sums -> mean(sums.turnsToWin, sums.wins)));
        summary.set("min_turns_to_win" + by, map(winners, sums -> sums.fewestTurnsToWin));
        summary.set("max_turns_to_win" + by, map(winners, sums -> sums.mostTurnsToWin));
        summary.set("games" + by, map(all, sums -> sums.games));
        summary.set("wins" + by, map(all, sums -> sums.wins));
        summary.set("winrate" + by, map(byRate, sums -> percent(sums.wins, sums.games)));
    }

    private static void putRates(ObjectNode summary, Totals all) {
        summary.put("foul_rate_per_roll", percent(all.fouls, all.rolls))
                .put("strike_rate_per_roll", percent(all.strikes, all.rolls))
                .put("average_rolls_per_game", mean(all.rolls, all.games))
                .put("average_turns_per_game", mean(all.turns, all.games));
    }

    private static JsonNode map(Map<String, Totals> totals, Function<Totals, Number> figure) {
        ObjectNode map = JsonNodeFactory.instance.objectNode();
        totals.forEach((name, sums) -> map.set(name, Json.tree(figure.apply(sums))));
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
