package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes up a hidden fleet that fits a view. It is quick rather than exactly even. */
final class Guesser {
    private static final int SCATTERINGS = 100;
    private static final int FAILURES_UNTIL_THRIFTY = 8;
    private static final int BLIND_TRIES = 20;
    private static final int STEPS_TO_PACK = 20_000;

    private final Chart chart;
    private final Sea sea;
    private final Chance random;
    /** The order in which needs are met. One that could not be goes to the front for the next try. */
    private final List<Need> needs = new ArrayList<>();

    private int failures;

    /** A wound that needs a ship or, without one, a ship of some length that needs a place. */
    private record Need(@Nullable Cell wound, int length) {}

    Guesser(SeaBattleView view, Chance random) {
        chart = new Chart(view);
        sea = chart.sea();
        this.random = random;
        chart.wounds().forEach(wound -> needs.add(new Need(wound, 0)));
        random.shuffle(needs);
        chart.board().afloat().forEach(length -> needs.add(new Need(null, length)));
    }

    Fleet guess() {
        List<Ship> afloat = scatter();
        while (afloat == null && ++failures < SCATTERINGS) {
            afloat = scatter();
        }
        List<Ship> ships = new ArrayList<>(afloat != null ? afloat : pack().orElseGet(this::ignoringEachOther));
        ships.addAll(chart.board().sunk());
        return Fleet.of(sea, List.copyOf(ships));
    }

    /** Meets each need in turn, or returns null at a dead end. */
    private @Nullable List<Ship> scatter() {
        List<Integer> unplaced = new ArrayList<>(chart.board().afloat());
        List<Ship> ships = new ArrayList<>();
        Plot taken = new Plot(sea);
        for (int i = 0; i < needs.size(); i++) {
            Cell wound = needs.get(i).wound();
            int length = needs.get(i).length();
            if (wound != null ? taken.contains(wound) : !unplaced.contains(length)) {
                continue;
            }
            Ship ship = wound != null ? over(wound, unplaced, taken) : anywhere(length, taken);
            if (ship == null) {
                needs.add(0, needs.remove(i));
                return null;
            }
            ships.add(ship);
            taken.add(ship, sea.margin());
            unplaced.remove(Integer.valueOf(ship.length()));
        }
        return ships;
    }

    private @Nullable Ship over(Cell wound, List<Integer> unplaced, Plot taken) {
        List<Ship> places = new ArrayList<>();
        unplaced.forEach(length -> places.addAll(chart.placesOver(wound, length)));
        places.removeIf(taken::overlaps);
        // With many wounds most choices leave too few ships for the rest, so after failures explain most with least.
        if (random.below(failures + FAILURES_UNTIL_THRIFTY) < failures) {
            int best = places.stream().mapToInt(this::thrift).max().orElse(0);
            places.removeIf(place -> thrift(place) < best);
        }
        return places.isEmpty() ? null : random.pick(places);
    }

    private int thrift(Ship place) {
        return chart.woundsUnder(place) * SeaBattleOptions.MAX_SIDE - place.length();
    }

    private @Nullable Ship anywhere(int length, Plot taken) {
        for (int tries = 0; tries < BLIND_TRIES; tries++) {
            Ship ship = sea.randomShip(length, random);
            if (chart.admits(ship) && !taken.overlaps(ship)) {
                return ship;
            }
        }
        List<Ship> places = chart.places(length);
        places.removeIf(taken::overlaps);
        return places.isEmpty() ? null : random.pick(places);
    }

    private Optional<List<Ship>> pack() {
        return new Packer(sea, chart.board().afloat(), chart.board().sunk(), chart.wounds(), chart::admits)
                .pack(STEPS_TO_PACK, random);
    }

    /** Fitting a crowded board can take any time, and a rough guess serves a search better than none. */
    private List<Ship> ignoringEachOther() {
        return chart.board().afloat().stream()
                .map(length -> random.pick(chart.places(length)))
                .toList();
    }
}
