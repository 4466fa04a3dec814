package dev.cellwar.rules.seabattle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One account of the wounds on a chart: which of them share a ship, and how long each such ship is.
 *
 * @param wounded a squadron of one for each ship that is supposed to be wounded
 * @param others the rest of the ships afloat
 * @param unexplained the wounds that are left to the others
 * @param ways in how many ways the wounded ships can be picked from the fleet
 */
record Supposition(List<Squadron> wounded, List<Squadron> others, List<Cell> unexplained, double ways) {
    private static final int MOST = 24;

    /** Returns every account of the wounds or, if those are too many to weigh, of the first few wounds. */
    static List<Supposition> all(Chart chart) {
        List<Integer> afloat = chart.board().afloat();
        List<Squadron> fleet = afloat.stream()
                .distinct()
                .map(length -> new Squadron(length, Collections.frequency(afloat, length), chart.places(length)))
                .toList();
        List<Supposition> all = List.of(new Supposition(List.of(), fleet, chart.wounds(), 1));
        while (all.stream().anyMatch(supposition -> !supposition.unexplained.isEmpty())) {
            List<Supposition> finer = new ArrayList<>();
            all.forEach(supposition -> supposition.explainNextWound(finer));
            if (finer.size() > MOST) {
                break;
            }
            all = finer;
        }
        return all;
    }

    List<Squadron> squadrons() {
        List<Squadron> squadrons = new ArrayList<>(wounded);
        squadrons.addAll(others);
        return squadrons;
    }

    private void explainNextWound(List<Supposition> finer) {
        if (unexplained.isEmpty()) {
            finer.add(this);
            return;
        }
        Cell wound = unexplained.get(0);
        for (Squadron squadron : others) {
            Map<List<Cell>, List<Ship>> placesByWounds = new LinkedHashMap<>();
            for (Ship place : squadron.places()) {
                if (place.covers(wound)) {
                    List<Cell> wounds =
                            unexplained.stream().filter(place::covers).toList();
                    placesByWounds
                            .computeIfAbsent(wounds, key -> new ArrayList<>())
                            .add(place);
                }
            }
            placesByWounds.forEach((wounds, places) -> {
                Supposition next = supposing(squadron, places, wounds);
                if (next.others.stream().noneMatch(other -> other.places().isEmpty())) {
                    finer.add(next);
                }
            });
        }
    }

    /** Supposes that one ship of a squadron lies in one of some places, which all cover the same wounds. */
    private Supposition supposing(Squadron from, List<Ship> places, List<Cell> wounds) {
        List<Squadron> nowWounded = new ArrayList<>(wounded);
        nowWounded.add(new Squadron(from.length(), 1, places));
        List<Squadron> rest = new ArrayList<>();
        for (Squadron squadron : others) {
            int count = squadron.count() - (squadron.length() == from.length() ? 1 : 0);
            if (count > 0) {
                rest.add(new Squadron(squadron.length(), count, squadron.placesClearOf(wounds)));
            }
        }
        List<Cell> left = new ArrayList<>(unexplained);
        left.removeAll(wounds);
        return new Supposition(nowWounded, rest, left, ways * from.count());
    }
}
