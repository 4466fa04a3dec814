package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes up a hidden fleet that fits a view. It is quick rather than exactly even. */
final class Guesser {
    private static final int SCATTERINGS = 40;
    private static final int BLIND_TRIES = 20;
    private static final int STEPS_TO_PACK = 20_000;

    private final Chart chart;
    private final Sea sea;
    private final Chance random;

    Guesser(View view, Chance random) {
        chart = new Chart(view);
        sea = chart.sea();
        this.random = random;
    }

    Fleet guess() {
        List<Ship> afloat = null;
        for (int attempt = 0; attempt < SCATTERINGS && afloat == null; attempt++) {
            afloat = scatter();
        }
        List<Ship> ships = new ArrayList<>(afloat != null ? afloat : pack().orElseGet(this::ignoringEachOther));
        ships.addAll(chart.board().sunk());
        return Fleet.of(sea, List.copyOf(ships));
    }

    /** Explains each wound and then places the other ships, or returns null at a dead end. */
    private @Nullable List<Ship> scatter() {
        List<Integer> unplaced = new ArrayList<>(chart.board().afloat());
        List<Ship> ships = new ArrayList<>();
        Plot taken = new Plot(sea);
        List<Cell> wounds = new ArrayList<>(chart.wounds());
        while (!unplaced.isEmpty()) {
            Ship ship =
                    wounds.isEmpty() ? anywhere(unplaced.get(0), taken) : over(random.pick(wounds), unplaced, taken);
            if (ship == null) {
                return null;
            }
            ships.add(ship);
            taken.add(ship, sea.margin());
            unplaced.remove(Integer.valueOf(ship.length()));
            wounds.removeIf(wound -> ship.covers(wound.x(), wound.y()));
        }
        return wounds.isEmpty() ? ships : null;
    }

    private @Nullable Ship over(Cell wound, List<Integer> unplaced, Plot taken) {
        List<Ship> places = new ArrayList<>();
        unplaced.forEach(length -> places.addAll(chart.placesOver(wound, length)));
        return pickFree(places, taken);
    }

    private @Nullable Ship anywhere(int length, Plot taken) {
        for (int tries = 0; tries < BLIND_TRIES; tries++) {
            Ship ship = sea.randomShip(length, random);
            if (chart.admits(ship) && !taken.overlaps(ship)) {
                return ship;
            }
        }
        return pickFree(chart.places(length), taken);
    }

    private @Nullable Ship pickFree(List<Ship> places, Plot taken) {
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
