package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.SeaBattleEvent.Result;
import dev.cellwar.rules.seabattle.SeaBattleEvent.ShotFired;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One player's fleet, and the cells at which the other has yet to shoot. */
record Board(Fleet fleet, Cells unshot) {
    private static final int TRIES_TO_MOVE_A_SHIP = 40;

    boolean isAfloat() {
        return fleet.cells().intersects(unshot);
    }

    boolean isSunk(Sea sea, Ship ship) {
        for (int along = 0; along < ship.length(); along++) {
            if (unshot.contains(sea.index(ship, along))) {
                return false;
            }
        }
        return true;
    }

    /** Tells what the shot that this board has just taken did. */
    ShotFired report(Sea sea, Seat shooter, SeaBattleMove.Shoot shot) {
        Optional<Ship> struck = fleet.ships().stream()
                .filter(ship -> ship.covers(shot.x(), shot.y()))
                .findFirst();
        Optional<Ship> sunk = struck.filter(ship -> isSunk(sea, ship));
        List<Cell> cleared = new ArrayList<>();
        sunk.ifPresent(ship -> sea.forEachAround(ship, cell -> {
            if (unshot.contains(cell)) {
                cleared.add(sea.cell(cell));
            }
        }));
        Result result = sunk.isPresent() ? Result.SUNK : struck.isPresent() ? Result.HIT : Result.MISS;
        return new ShotFired(shooter, shot.x(), shot.y(), result, sunk, List.copyOf(cleared));
    }

    /** Reorders the ships, and moves them to places where every shot so far would have had the same result. */
    Board disguised(Sea sea, Chance random) {
        List<Ship> ships = new ArrayList<>(fleet.ships());
        random.shuffle(ships);
        for (int turn = 0; turn < ships.size(); turn++) {
            Ship ship = ships.remove(0);
            List<Cell> wounds = shotCells(sea, ship);
            for (int tries = 0; tries < TRIES_TO_MOVE_A_SHIP; tries++) {
                Ship moved = sea.randomShip(ship.length(), random);
                if (shotCells(sea, moved).equals(wounds)
                        && ships.stream().noneMatch(other -> other.isWithin(sea.margin(), moved))) {
                    ship = moved;
                    break;
                }
            }
            ships.add(ship);
        }
        return new Board(Fleet.of(sea, List.copyOf(ships)), unshot);
    }

    private List<Cell> shotCells(Sea sea, Ship ship) {
        return ship.cells().stream()
                .filter(cell -> !unshot.contains(sea.index(cell.x(), cell.y())))
                .toList();
    }
}
