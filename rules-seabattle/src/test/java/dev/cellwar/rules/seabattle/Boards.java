package dev.cellwar.rules.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.text.TypedShips;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fleets and matches for tests. */
public final class Boards {
    public static final SeaBattleOptions CLASSIC = SeaBattleOptions.DEFAULT;
    public static final SeaBattleOptions SMALL = CLASSIC.withSize(5, 5).withFleet(3, 2, 1);
    public static final String FLEET = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J10";

    /** Options that between them reach every branch: oblong, touching, crowded and the largest. */
    public static final List<SeaBattleOptions> VARIED = List.of(
            CLASSIC,
            SMALL.withHitShootsAgain(false),
            CLASSIC.withSize(5, 13).withFleet(7, 4, 2, 2, 1),
            CLASSIC.withSize(8, 6).withFleet(5, 4, 3, 3, 2).withShipsMayTouch(true),
            CLASSIC.withSize(7, 7),
            CLASSIC.withSize(5, 5).withFleet(5, 4, 4, 3, 3, 2, 2, 1, 1).withShipsMayTouch(true),
            CLASSIC.withSize(26, 26).withFleet(26, 9, 5, 5, 2, 1));

    private Boards() {}

    public static List<Ship> ships(String typed) {
        List<Integer> anyLengths = new ArrayList<>();
        for (int length = 1; length <= 26; length++) {
            anyLengths.addAll(Collections.nCopies(12, length));
        }
        return TypedShips.parse(typed, anyLengths, 26);
    }

    /** Reads a drawing in which # is a ship's cell. */
    public static SeaBattleMove grid(String drawing) {
        return new SeaBattleMove.PlaceGrid(drawing.replaceAll("\\s", "")
                .chars()
                .mapToObj(symbol -> symbol == '#' ? 2 : 0)
                .toList());
    }

    public static SeaBattleMove grid(Grid grid, List<Ship> ships) {
        List<Integer> cells = new ArrayList<>(Collections.nCopies(grid.area(), 0));
        ships.forEach(ship -> ship.cells().forEach(cell -> cells.set(grid.index(cell.x(), cell.y()), 2)));
        return new SeaBattleMove.PlaceGrid(cells);
    }

    public static Match<SeaBattleMove, SeaBattleView> start(SeaBattleOptions options) {
        return Match.start(new SeaBattle(options), 1);
    }

    /** Returns a battle of two copies of a fleet, with player 1 to shoot. */
    public static Match<SeaBattleMove, SeaBattleView> battle(SeaBattleOptions options, String fleet) {
        return start(options.withPosition(Position.of(ships(fleet), ships(fleet), Seat.FIRST)));
    }

    /** Returns a battle in which player 1 is to shoot, and has already shot at some cells. */
    public static Match<SeaBattleMove, SeaBattleView> afterShots(SeaBattleOptions options, String fleet, String shots) {
        List<Cell> cells = List.of(shots.split(" ")).stream().map(Cell::parse).toList();
        return start(options.withPosition(new Position(
                new Position.Side(ships(fleet), List.of()), new Position.Side(ships(fleet), cells), Seat.FIRST)));
    }

    public static void shoot(Match<SeaBattleMove, SeaBattleView> match, String cells) {
        for (String cell : cells.split(" ", -1)) {
            match.play(match.toAct(), SeaBattleMove.shoot(cell));
        }
    }

    public static void playAtRandom(Match<SeaBattleMove, SeaBattleView> match, int moves, Chance random) {
        for (int i = 0; i < moves && !match.isOver(); i++) {
            match.play(match.toAct(), match.observe(match.toAct()).sample(random));
        }
    }

    public static List<Record> heardBy(Match<SeaBattleMove, SeaBattleView> match, Seat seat) {
        List<Record> heard = new ArrayList<>();
        match.listen(seat, heard::add);
        return heard;
    }

    /** Checks a fleet cell by cell, apart from the rules' own check. */
    public static void assertLegal(SeaBattleOptions options, List<Ship> ships) {
        assertThat(ships.stream().map(ship -> -ship.length()).sorted().map(length -> -length))
                .isEqualTo(options.fleet());
        Map<Cell, Ship> owners = new HashMap<>();
        List<Cell> faults = new ArrayList<>();
        for (Ship ship : ships) {
            for (Cell cell : ship.cells()) {
                boolean off =
                        cell.x() < 0 || cell.y() < 0 || cell.x() >= options.width() || cell.y() >= options.height();
                if (owners.put(cell, ship) != null || off) {
                    faults.add(cell);
                }
            }
        }
        owners.forEach((cell, ship) -> {
            for (int i = 0; i < 9 && !options.shipsMayTouch(); i++) {
                Cell near = new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1);
                if (!owners.getOrDefault(near, ship).equals(ship)) {
                    faults.add(cell);
                }
            }
        });
        assertThat(faults).as("misplaced cells of %s", ships).isEmpty();
    }
}
