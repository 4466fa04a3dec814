package dev.cellwar.rules.seabattle.fleet;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.OccupancyMask;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Places fleets automatically. It finds one layout when it is made, and so never fails later.
 * Replays store only the seed of an automatic fleet, so what a seed gives must not change.
 */
public final class FleetPlacer {
    private static final int STEPS_TO_FIT = 1_000_000;
    private static final int STEPS_TO_VARY = 20_000;
    private static final int RANDOM_ATTEMPTS = 20;
    private static final int TRIES_PER_SHIP = 100;

    private final Grid grid;
    /** By length: every place of such a ship. */
    private final Ship[][] places;

    private final int[] lengths;
    private final List<Integer> fleet;
    private final List<Ship> example;

    public FleetPlacer(FleetRules rules, List<Ship> example) {
        grid = rules.grid();
        fleet = rules.lengths();
        lengths = fleet.stream().mapToInt(Integer::intValue).toArray();
        places = new Ship[lengths[0] + 1][];
        fleet.stream()
                .distinct()
                .forEach(length -> places[length] = grid.places(length).toArray(Ship[]::new));
        this.example = example;
    }

    /** Throws a {@link BadInputException} if it cannot fit the fleet. */
    public static FleetPlacer fitting(FleetRules rules) {
        FleetPacker packer = new FleetPacker(rules.grid(), rules.lengths());
        List<Ship> example =
                packer.isImpossible() ? null : new FleetPlacer(rules, List.of()).placeAtRandom(Chance.seeded(0));
        if (example == null) {
            example = packer.pack(STEPS_TO_FIT).orElseThrow(() -> noRoom(rules, packer.isImpossible()));
        }
        return new FleetPlacer(rules, example);
    }

    private static BadInputException noRoom(FleetRules rules, boolean proven) {
        return new BadInputException("fleet: " + (proven ? "there is no way" : "found no way") + " to fit "
                + FleetRules.describe(rules.lengths()) + " on the " + rules.grid()
                + (rules.grid().margin() > 0 ? " without touching" : "")
                + "; use fewer or shorter ships, or a larger board");
    }

    /** Returns a legal fleet, always the same. */
    public List<Ship> example() {
        return example;
    }

    /** Returns a random legal fleet, longest ship first. */
    public List<Ship> place(Chance random) {
        List<Ship> placed = placeAtRandom(random);
        if (placed != null) {
            return placed;
        }
        List<Ship> packed =
                new FleetPacker(grid, fleet).pack(STEPS_TO_VARY, random).orElse(example);
        return moveEachShip(mirror(packed, random), random);
    }

    private @Nullable List<Ship> placeAtRandom(Chance random) {
        Ship[] ships = new Ship[lengths.length];
        for (int attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
            if (placeEachAtRandom(ships, random)) {
                return List.of(ships);
            }
        }
        return null;
    }

    private boolean placeEachAtRandom(Ship[] ships, Chance random) {
        OccupancyMask taken = new OccupancyMask(grid);
        for (int i = 0; i < ships.length; i++) {
            Ship ship = findRoom(taken, lengths[i], random);
            if (ship == null) {
                return false;
            }
            ships[i] = ship;
            taken.add(ship, grid.margin());
        }
        return true;
    }

    private @Nullable Ship findRoom(OccupancyMask taken, int length, Chance random) {
        Ship[] choices = places[length];
        for (int tries = 0; tries < TRIES_PER_SHIP; tries++) {
            Ship ship = choices[random.below(choices.length)];
            if (!taken.overlaps(ship)) {
                return ship;
            }
        }
        return null;
    }

    /** A packing leans to the top left, with its longest ships there; this hides which corner that is. */
    private List<Ship> mirror(List<Ship> ships, Chance random) {
        boolean flipX = random.below(2) == 0;
        boolean flipY = random.below(2) == 0;
        boolean transpose = random.below(2) == 0 && grid.width() == grid.height();
        List<Ship> mirrored = new ArrayList<>();
        for (Ship ship : ships) {
            int x = flipX ? grid.width() - 1 - Ships.right(ship) : ship.x();
            int y = flipY ? grid.height() - 1 - Ships.bottom(ship) : ship.y();
            mirrored.add(new Ship(transpose ? y : x, transpose ? x : y, ship.length(), ship.vertical() != transpose));
        }
        return mirrored;
    }

    /** Moves each ship in turn to another place, if there is room for it. */
    private List<Ship> moveEachShip(List<Ship> packed, Chance random) {
        List<Ship> ships = new ArrayList<>(packed);
        for (int turn = 0; turn < ships.size(); turn++) {
            Ship ship = ships.remove(0);
            OccupancyMask taken = new OccupancyMask(grid);
            ships.forEach(other -> taken.add(other, grid.margin()));
            Ship moved = findRoom(taken, ship.length(), random);
            ships.add(moved == null ? ship : moved);
        }
        return List.copyOf(ships);
    }
}
