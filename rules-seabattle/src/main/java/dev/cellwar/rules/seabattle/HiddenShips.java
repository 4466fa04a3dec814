package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;

/** The secrets: where the other player's ships lie, as far as the shots have not shown it, and in what order. */
record HiddenShips(Grid grid) implements Secrets<State> {
    private static final int TRIES_TO_MOVE_A_SHIP = 40;

    @Override
    public State disguise(State state, Seat viewer, Chance random) {
        return state instanceof State.Over
                ? state
                : state.with(viewer.other(), moveShips(state.board(viewer.other()), random));
    }

    /** Reorders the ships, and moves them to places where every shot so far would have had the same result. */
    private Board moveShips(Board board, Chance random) {
        List<Ship> ships = new ArrayList<>(board.fleet().ships());
        random.shuffle(ships);
        for (int turn = 0; turn < ships.size(); turn++) {
            Ship ship = ships.remove(0);
            List<Cell> wounds = shotCells(board, ship);
            for (int tries = 0; tries < TRIES_TO_MOVE_A_SHIP; tries++) {
                Ship moved = grid.randomShip(ship.length(), random);
                if (shotCells(board, moved).equals(wounds)
                        && ships.stream().noneMatch(other -> Ships.areWithin(grid.margin(), other, moved))) {
                    ship = moved;
                    break;
                }
            }
            ships.add(ship);
        }
        return new Board(Fleet.of(grid, List.copyOf(ships)), board.unshot());
    }

    private List<Cell> shotCells(Board board, Ship ship) {
        return ship.cells().stream()
                .filter(cell -> !board.unshot().contains(grid.index(cell.x(), cell.y())))
                .toList();
    }
}
