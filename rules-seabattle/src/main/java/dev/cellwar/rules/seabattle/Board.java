package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.SeaBattleEvent.Result;
import dev.cellwar.rules.seabattle.SeaBattleEvent.ShotFired;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.grid.Cells;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One player's fleet, and the cells at which the other has yet to shoot. */
record Board(Fleet fleet, Cells unshot) {
    /** Returns the board that a view shows, with a fleet that fits it. */
    static Board of(Fleet fleet, BoardView view) {
        List<Mark> marks = view.cells();
        Cells.Builder unshot = new Cells.Builder(marks.size());
        for (int cell = 0; cell < marks.size(); cell++) {
            if (!marks.get(cell).isShot()) {
                unshot.add(cell);
            }
        }
        return new Board(fleet, unshot.build());
    }

    boolean isAfloat() {
        return fleet.cells().intersects(unshot);
    }

    boolean isSunk(Grid grid, Ship ship) {
        for (int along = 0; along < ship.length(); along++) {
            if (unshot.contains(grid.index(ship, along))) {
                return false;
            }
        }
        return true;
    }

    /** Tells what the shot that this board has just taken did. */
    ShotFired report(Grid grid, Seat shooter, SeaBattleMove.Shoot shot) {
        Optional<Ship> struck = fleet.ships().stream()
                .filter(ship -> Ships.covers(ship, shot.x(), shot.y()))
                .findFirst();
        Optional<Ship> sunk = struck.filter(ship -> isSunk(grid, ship));
        List<Cell> cleared = new ArrayList<>();
        sunk.ifPresent(ship -> grid.forEachAround(ship, cell -> {
            if (unshot.contains(cell)) {
                cleared.add(grid.cell(cell));
            }
        }));
        Result result = sunk.isPresent() ? Result.SUNK : struck.isPresent() ? Result.HIT : Result.MISS;
        return new ShotFired(shooter, shot.x(), shot.y(), result, sunk, List.copyOf(cleared));
    }
}
