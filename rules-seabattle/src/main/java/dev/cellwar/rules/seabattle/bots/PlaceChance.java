package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Ship;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chance that a ship lies in a place, if all layouts that fit the enemy board are equally likely. */
record PlaceChance(Ship place, double chance) {
    /** Returns the odds of each place that a ship afloat can have. */
    static List<PlaceChance> of(EnemyBoard enemy) {
        List<WoundHypothesis> hypotheses = WoundHypothesis.all(enemy);
        List<PlacementOdds> odds = hypotheses.stream()
                .map(hypothesis -> new PlacementOdds(enemy, hypothesis.groups()))
                .toList();
        double[] shares = shares(hypotheses, odds);
        Map<Ship, double[]> totals = new LinkedHashMap<>();
        for (int i = 0; i < shares.length; i++) {
            List<ShipGroup> groups = hypotheses.get(i).groups();
            for (int group = 0; group < groups.size(); group++) {
                double[] chances = odds.get(i).chances(group);
                List<Ship> ships = groups.get(group).places();
                for (int place = 0; place < chances.length; place++) {
                    totals.computeIfAbsent(ships.get(place), ship -> new double[1])[0] += shares[i] * chances[place];
                }
            }
        }
        List<PlaceChance> places = new ArrayList<>();
        totals.forEach((place, total) -> places.add(new PlaceChance(place, total[0])));
        return places;
    }

    /** Weighs each hypothesis by the number of layouts that it allows. */
    private static double[] shares(List<WoundHypothesis> hypotheses, List<PlacementOdds> odds) {
        if (hypotheses.size() == 1) {
            return new double[] {1};
        }
        double[] logs = new double[hypotheses.size()];
        Arrays.setAll(
                logs,
                i -> odds.get(i).logLayouts() + StrictMath.log(hypotheses.get(i).ways()));
        double most = Arrays.stream(logs).max().orElseThrow();
        double[] weights =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - most)).toArray();
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }
}
