package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Always shoots at the likeliest cell, long ships first, going by how often some fleets used each place. */
final class CountingShooter implements Bot<SeaBattleMove, SeaBattleView> {
    /** A place, with the indexes of its cells. */
    static final class Place {
        private final int[] cells;
        private int uses = 1;

        private Place(Ship ship) {
            cells = ship.cells().stream()
                    .mapToInt(cell -> Fleets.index(cell.x(), cell.y()))
                    .toArray();
        }
    }

    private final List<Place> places;
    private final Chance random;

    CountingShooter(List<Place> places, Chance random) {
        this.places = places;
        this.random = random;
    }

    /** Counts the uses of every place, from 1 so that none is ruled out. With no fleets, all are alike. */
    static List<Place> study(List<List<Ship>> fleets) {
        Map<Ship, Place> places = new LinkedHashMap<>();
        Fleets.LENGTHS.forEach(length -> Fleets.places(length).forEach(ship -> places.put(ship, new Place(ship))));
        fleets.forEach(fleet -> fleet.forEach(ship -> places.computeIfAbsent(ship, Place::new).uses++));
        return List.copyOf(places.values());
    }

    @Override
    public SeaBattleMove choose(Observation<SeaBattleMove, SeaBattleView> observation) {
        List<Mark> marks = observation.view().enemy().cells();
        List<Integer> afloat = observation.view().enemy().afloat();
        int wounds = (int) marks.stream().filter(mark -> mark == Mark.HIT).count();
        int[] totals = new int[marks.size()];
        for (Place place : places) {
            int length = place.cells.length;
            if ((length > 1 || afloat.get(0) == 1) && afloat.contains(length) && fits(place, marks, wounds)) {
                for (int i = 0; i < length; i++) {
                    boolean next = wounds == 0 || isHit(place, i - 1, marks) || isHit(place, i + 1, marks);
                    totals[place.cells[i]] += next && !isHit(place, i, marks) ? place.uses : 0;
                }
            }
        }
        int most = IntStream.of(totals).max().orElseThrow();
        return Fleets.shotAt(random.pick(IntStream.range(0, totals.length)
                .filter(cell -> totals[cell] == most)
                .boxed()
                .toList()));
    }

    private static boolean isHit(Place place, int along, List<Mark> marks) {
        return along >= 0 && along < place.cells.length && marks.get(place.cells[along]) == Mark.HIT;
    }

    /** It shoots beside a wound until the ship sinks, so all wounds are on one. */
    private static boolean fits(Place place, List<Mark> marks, int wounds) {
        int covered = 0;
        for (int cell : place.cells) {
            if (marks.get(cell) == Mark.HIT) {
                covered++;
            } else if (marks.get(cell) != Mark.UNKNOWN) {
                return false;
            }
        }
        return covered == wounds;
    }
}
