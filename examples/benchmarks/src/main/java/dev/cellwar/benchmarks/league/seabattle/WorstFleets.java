package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Ship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The fixed fleets that take a shooter longest, found by evolution. They are measured again in each generation, so
 * one that was only lucky does not last.
 */
final class WorstFleets {
    private static final int KEPT = 40;
    /** A family shares its three longest ships. If one took over, the shooter would forget the others. */
    private static final int KEPT_OF_A_FAMILY = 3;

    private static final int CHILDREN = 16;
    private static final int FIRST_GAMES = 20;
    private static final int GAMES_AGAIN = 400;
    /** A fleet that takes so many shots more is drawn e times as often. */
    private static final double TEMPERATURE = 0.7;

    private static final class Candidate {
        private final List<Ship> fleet;
        private double shots;
        private double games;

        Candidate(List<Ship> fleet) {
            this.fleet = fleet;
        }

        void play(ToDoubleFunction<List<Ship>> shooter) {
            shots += shooter.applyAsDouble(fleet);
            games++;
        }

        double mean() {
            return shots / games;
        }
    }

    private final Chance random;
    /** The slowest to sink first. */
    private final List<Candidate> candidates = new ArrayList<>();

    WorstFleets(Chance random) {
        this.random = random;
    }

    /** Tries small changes to the fleets so far and to some others, against a shooter's shots in one game. */
    void evolve(List<List<Ship>> others, ToDoubleFunction<List<Ship>> shooter) {
        List<List<Ship>> parents = new ArrayList<>(others);
        for (int child = 0; child < CHILDREN && !candidates.isEmpty(); child++) {
            parents.add(draw());
        }
        for (List<Ship> parent : parents) {
            Candidate child = new Candidate(withOneShipMoved(parent));
            for (int game = 0; game < FIRST_GAMES; game++) {
                child.play(shooter);
            }
            candidates.add(child);
        }
        for (int game = 0; game < GAMES_AGAIN; game++) {
            drawCandidate().play(shooter);
        }
        candidates.sort(Comparator.comparingDouble(Candidate::mean).reversed());
        Map<List<Ship>, Integer> inFamily = new HashMap<>();
        candidates.removeIf(each -> inFamily.merge(each.fleet.subList(0, 3), 1, Integer::sum) > KEPT_OF_A_FAMILY);
        candidates.subList(Math.min(KEPT, candidates.size()), candidates.size()).clear();
    }

    /** Makes past games count for less, since the shooter has changed. */
    void fade(double factor) {
        for (Candidate candidate : candidates) {
            candidate.shots *= factor;
            candidate.games *= factor;
        }
    }

    /** Draws a fleet, the slower to sink the likelier. */
    List<Ship> draw() {
        return drawCandidate().fleet;
    }

    /** Returns the slowest few. */
    List<List<Ship>> worst(int count) {
        return candidates.stream().limit(count).map(each -> each.fleet).toList();
    }

    private Candidate drawCandidate() {
        double most = candidates.stream().mapToDouble(Candidate::mean).max().orElseThrow();
        return random.pickWeighted(candidates, each -> (int) (1e6 * Math.exp((each.mean() - most) / TEMPERATURE)));
    }

    private List<Ship> withOneShipMoved(List<Ship> fleet) {
        List<Ship> ships = new ArrayList<>(fleet);
        // Short ships, which come last, are the likelier to gain by a move.
        int index = Math.max(random.below(ships.size()), random.below(ships.size()));
        int length = ships.remove(index).length();
        ships.add(
                index,
                random.pick(Fleets.places(length).stream()
                        .filter(place -> !Fleets.touchesAny(place, ships))
                        .toList()));
        return ships;
    }
}
