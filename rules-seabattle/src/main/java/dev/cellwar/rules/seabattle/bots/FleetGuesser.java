package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.fleet.FleetPacker;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.OccupancyMask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes up a hidden fleet that fits a view. It is quick rather than exactly even. */
public final class FleetGuesser {
    private static final int RANDOM_ATTEMPTS = 100;
    private static final int FAILURES_UNTIL_GREEDY = 8;
    private static final int RANDOM_TRIES = 20;
    private static final int STEPS_TO_PACK = 20_000;

    private final EnemyBoard enemy;
    private final Grid grid;
    private final Chance random;
    /** The order in which requirements are met. One that could not be goes to the front for the next try. */
    private final List<Requirement> requirements = new ArrayList<>();

    private int failures;

    /** A wound that needs a ship or, without one, a ship of some length that needs a place. */
    private record Requirement(@Nullable Cell wound, int length) {}

    public FleetGuesser(SeaBattleView view, Chance random) {
        enemy = new EnemyBoard(view);
        grid = enemy.grid();
        this.random = random;
        enemy.wounds().forEach(wound -> requirements.add(new Requirement(wound, 0)));
        random.shuffle(requirements);
        enemy.view().afloat().forEach(length -> requirements.add(new Requirement(null, length)));
    }

    public Fleet guess() {
        List<Ship> afloat = placeAtRandom();
        while (afloat == null && ++failures < RANDOM_ATTEMPTS) {
            afloat = placeAtRandom();
        }
        List<Ship> ships = new ArrayList<>(afloat != null ? afloat : pack().orElseGet(this::ignoringEachOther));
        ships.addAll(enemy.view().sunk());
        return Fleet.of(grid, List.copyOf(ships));
    }

    /** Meets each requirement in turn, or returns null at a dead end. */
    private @Nullable List<Ship> placeAtRandom() {
        List<Integer> unplaced = new ArrayList<>(enemy.view().afloat());
        List<Ship> ships = new ArrayList<>();
        OccupancyMask taken = new OccupancyMask(grid);
        for (int i = 0; i < requirements.size(); i++) {
            Cell wound = requirements.get(i).wound();
            int length = requirements.get(i).length();
            if (wound != null ? taken.contains(wound) : !unplaced.contains(length)) {
                continue;
            }
            Ship ship = wound != null ? placeOver(wound, unplaced, taken) : placeAnywhere(length, taken);
            if (ship == null) {
                requirements.add(0, requirements.remove(i));
                return null;
            }
            ships.add(ship);
            taken.add(ship, grid.margin());
            unplaced.remove(Integer.valueOf(ship.length()));
        }
        return ships;
    }

    private @Nullable Ship placeOver(Cell wound, List<Integer> unplaced, OccupancyMask taken) {
        List<Ship> places = new ArrayList<>();
        unplaced.forEach(length -> places.addAll(enemy.placesOver(wound, length)));
        places.removeIf(taken::overlaps);
        // With many wounds most choices leave too few ships for the rest, so after failures explain most with least.
        if (random.below(failures + FAILURES_UNTIL_GREEDY) < failures) {
            int best = places.stream().mapToInt(this::woundsThenShortness).max().orElse(0);
            places.removeIf(place -> woundsThenShortness(place) < best);
        }
        return places.isEmpty() ? null : random.pick(places);
    }

    private int woundsThenShortness(Ship place) {
        return enemy.woundsUnder(place) * Grid.MAX_SIDE - place.length();
    }

    private @Nullable Ship placeAnywhere(int length, OccupancyMask taken) {
        for (int tries = 0; tries < RANDOM_TRIES; tries++) {
            Ship ship = grid.randomShip(length, random);
            if (enemy.admits(ship) && !taken.overlaps(ship)) {
                return ship;
            }
        }
        List<Ship> places = enemy.places(length);
        places.removeIf(taken::overlaps);
        return places.isEmpty() ? null : random.pick(places);
    }

    private Optional<List<Ship>> pack() {
        return new FleetPacker(grid, enemy.view().afloat(), enemy.view().sunk(), enemy.wounds(), enemy::admits)
                .pack(STEPS_TO_PACK, random);
    }

    /** Fitting a crowded board can take any time, and a rough guess serves a search better than none. */
    private List<Ship> ignoringEachOther() {
        return enemy.view().afloat().stream()
                .map(length -> random.pick(enemy.places(length)))
                .toList();
    }
}
