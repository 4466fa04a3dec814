package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.Ship;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to place the default fleet. */
public final class Fleets {
    static final int SIDE = SeaBattleOptions.DEFAULT.width();
    static final List<Integer> LENGTHS = SeaBattleOptions.DEFAULT.fleet();
    private static final int TRIES_PER_SHIP = 300;

    private Fleets() {}

    /** Draws evenly from all layouts. It starts again on any clash: moving one ship would favour some layouts. */
    public static List<Ship> uniform(Chance random) {
        return drawn(random, 1, ship -> true);
    }

    /** Packs the long ships into the three lines along one edge, as people do, and puts the boats anywhere. */
    static List<Ship> packedAlongAnEdge(Chance random) {
        return turned(drawn(random, TRIES_PER_SHIP, ship -> ship.length() == 1 || bottom(ship) < 3), random);
    }

    /** Lays the long ships along the edges, and puts the boats anywhere. */
    static List<Ship> longShipsOnEdges(Chance random) {
        return drawn(random, TRIES_PER_SHIP, ship -> ship.length() == 1 || isAlongAnEdge(ship));
    }

    /** Lays every ship along an edge. */
    static List<Ship> allOnEdges(Chance random) {
        return drawn(random, TRIES_PER_SHIP, Fleets::isAlongAnEdge);
    }

    /** Reads ships given by their ends, such as {@code A1-D1 F3}. */
    static List<Ship> parse(String ships) {
        return Stream.of(ships.split(" ", -1))
                .map(ship -> {
                    String[] ends = ship.split("-", -1);
                    Ship first = Ship.across(ends[0], 1);
                    Ship last = Ship.across(ends[ends.length - 1], 1);
                    int length = last.x() - first.x() + last.y() - first.y() + 1;
                    return new Ship(first.x(), first.y(), length, last.y() > first.y());
                })
                .toList();
    }

    static List<Ship> places(int length) {
        return IntStream.range(0, SIDE * SIDE)
                .boxed()
                .flatMap(cell -> Stream.of(false, true).map(down -> new Ship(cell % SIDE, cell / SIDE, length, down)))
                .filter(ship -> right(ship) < SIDE && bottom(ship) < SIDE)
                .distinct()
                .toList();
    }

    static int index(int x, int y) {
        return y * SIDE + x;
    }

    static SeaBattleMove shotAt(int cell) {
        return new SeaBattleMove.Shoot(cell % SIDE, cell / SIDE);
    }

    private static Ship anywhere(int length, Chance random) {
        // The board is square, so both directions have as many places.
        int along = random.below(SIDE - length + 1);
        int across = random.below(SIDE);
        return random.below(2) == 0 ? new Ship(along, across, length, false) : new Ship(across, along, length, true);
    }

    static boolean touchesAny(Ship ship, List<Ship> others) {
        for (Ship other : others) {
            if (reaches(ship, other) && reaches(other, ship)) {
                return true;
            }
        }
        return false;
    }

    private static List<Ship> drawn(Chance random, int triesPerShip, Predicate<Ship> wanted) {
        List<Ship> ships = new ArrayList<>();
        int tries = 0;
        while (ships.size() < LENGTHS.size()) {
            Ship ship = anywhere(LENGTHS.get(ships.size()), random);
            if (wanted.test(ship) && !touchesAny(ship, ships)) {
                ships.add(ship);
                tries = 0;
            } else if (++tries == triesPerShip) {
                ships.clear();
                tries = 0;
            }
        }
        return ships;
    }

    /** Takes the top edge to any of the four. */
    private static List<Ship> turned(List<Ship> ships, Chance random) {
        boolean flip = random.below(2) == 0;
        boolean transpose = random.below(2) == 0;
        return ships.stream()
                .map(ship -> flip ? new Ship(ship.x(), SIDE - 1 - bottom(ship), ship.length(), ship.vertical()) : ship)
                .map(ship -> transpose ? new Ship(ship.y(), ship.x(), ship.length(), !ship.vertical()) : ship)
                .toList();
    }

    private static boolean isAlongAnEdge(Ship ship) {
        return (ship.x() == right(ship) && ship.x() % (SIDE - 1) == 0)
                || (ship.y() == bottom(ship) && ship.y() % (SIDE - 1) == 0);
    }

    private static boolean reaches(Ship ship, Ship other) {
        return other.x() <= right(ship) + 1 && other.y() <= bottom(ship) + 1;
    }

    private static int right(Ship ship) {
        return ship.x() + (ship.vertical() ? 0 : ship.length() - 1);
    }

    private static int bottom(Ship ship) {
        return ship.y() + (ship.vertical() ? ship.length() - 1 : 0);
    }
}
