package dev.cellwar.rules.seabattle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chance that a ship lies in a place, if all layouts that fit a chart are equally likely. */
record Odds(Ship place, double chance) {
    /** Returns the odds of each place that a ship afloat can have. */
    static List<Odds> of(Chart chart) {
        List<Supposition> suppositions = Supposition.all(chart);
        List<Crowding> crowdings = suppositions.stream()
                .map(supposition -> new Crowding(chart, supposition.squadrons()))
                .toList();
        double[] shares = shares(suppositions, crowdings);
        Map<Ship, double[]> totals = new LinkedHashMap<>();
        for (int i = 0; i < shares.length; i++) {
            List<Squadron> squadrons = suppositions.get(i).squadrons();
            for (int squadron = 0; squadron < squadrons.size(); squadron++) {
                double[] chances = crowdings.get(i).chances(squadron);
                List<Ship> places = squadrons.get(squadron).places();
                for (int place = 0; place < chances.length; place++) {
                    totals.computeIfAbsent(places.get(place), ship -> new double[1])[0] += shares[i] * chances[place];
                }
            }
        }
        List<Odds> odds = new ArrayList<>();
        totals.forEach((place, total) -> odds.add(new Odds(place, total[0])));
        return odds;
    }

    /** Weighs each supposition by the number of layouts that it allows. */
    private static double[] shares(List<Supposition> suppositions, List<Crowding> crowdings) {
        if (suppositions.size() == 1) {
            return new double[] {1};
        }
        double[] logs = new double[suppositions.size()];
        Arrays.setAll(
                logs,
                i -> crowdings.get(i).logLayouts()
                        + StrictMath.log(suppositions.get(i).ways()));
        double most = Arrays.stream(logs).max().orElseThrow();
        double[] weights =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - most)).toArray();
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }
}
