package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One account of the wounds on the enemy board: which of them share a ship, and how long each such ship is.
 *
 * @param wounded a group of one for each ship that is supposed to be wounded
 * @param others the rest of the ships afloat
 * @param unexplained the wounds that are left to the others
 * @param ways in how many ways the wounded ships can be picked from the fleet
 */
record WoundHypothesis(List<ShipGroup> wounded, List<ShipGroup> others, List<Cell> unexplained, double ways) {
    private static final int MOST_HYPOTHESES = 24;

    /** Returns every account of the wounds or, if those are too many to weigh, of the first few wounds. */
    static List<WoundHypothesis> all(EnemyBoard enemy) {
        List<Integer> afloat = enemy.view().afloat();
        List<ShipGroup> fleet = afloat.stream()
                .distinct()
                .map(length -> new ShipGroup(length, Collections.frequency(afloat, length), enemy.places(length)))
                .toList();
        List<WoundHypothesis> all = List.of(new WoundHypothesis(List.of(), fleet, enemy.wounds(), 1));
        while (all.stream().anyMatch(hypothesis -> !hypothesis.unexplained.isEmpty())) {
            List<WoundHypothesis> finer = new ArrayList<>();
            all.forEach(hypothesis -> hypothesis.explainNextWound(finer));
            if (finer.size() > MOST_HYPOTHESES) {
                break;
            }
            all = finer;
        }
        return all;
    }

    List<ShipGroup> groups() {
        List<ShipGroup> groups = new ArrayList<>(wounded);
        groups.addAll(others);
        return groups;
    }

    private void explainNextWound(List<WoundHypothesis> finer) {
        if (unexplained.isEmpty()) {
            finer.add(this);
            return;
        }
        Cell wound = unexplained.get(0);
        for (ShipGroup group : others) {
            Map<List<Cell>, List<Ship>> placesByWounds = new LinkedHashMap<>();
            for (Ship place : group.places()) {
                if (Ships.covers(place, wound)) {
                    List<Cell> wounds = unexplained.stream()
                            .filter(cell -> Ships.covers(place, cell))
                            .toList();
                    placesByWounds
                            .computeIfAbsent(wounds, key -> new ArrayList<>())
                            .add(place);
                }
            }
            placesByWounds.forEach((wounds, places) -> {
                WoundHypothesis next = assuming(group, places, wounds);
                if (next.others.stream().noneMatch(other -> other.places().isEmpty())) {
                    finer.add(next);
                }
            });
        }
    }

    /** Supposes that one ship of a group lies in one of some places, which all cover the same wounds. */
    private WoundHypothesis assuming(ShipGroup from, List<Ship> places, List<Cell> wounds) {
        List<ShipGroup> nowWounded = new ArrayList<>(wounded);
        nowWounded.add(new ShipGroup(from.length(), 1, places));
        List<ShipGroup> rest = new ArrayList<>();
        for (ShipGroup group : others) {
            int count = group.count() - (group.length() == from.length() ? 1 : 0);
            if (count > 0) {
                rest.add(new ShipGroup(group.length(), count, group.placesClearOf(wounds)));
            }
        }
        List<Cell> left = new ArrayList<>(unexplained);
        left.removeAll(wounds);
        return new WoundHypothesis(nowWounded, rest, left, ways * from.count());
    }
}
