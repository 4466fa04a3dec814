package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.SeaBattleView.Phase;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds what a seat may know of a state. */
record Views(Grid grid, SeaBattleOptions options) {
    SeaBattleView of(State state, Seat seat, boolean showsOwn, boolean showsEnemy) {
        Phase phase = state instanceof State.Placing
                ? Phase.PLACING
                : state instanceof State.Over ? Phase.OVER : Phase.SHOOTING;
        return new SeaBattleView(
                seat,
                phase,
                state instanceof State.Shooting battle ? Optional.of(battle.shooter()) : Optional.empty(),
                grid.width(),
                grid.height(),
                options.fleet(),
                options.shipsMayTouch(),
                options.hitShootsAgain(),
                of(state.board(seat), showsOwn),
                of(state.board(seat.other()), showsEnemy));
    }

    private BoardView of(Board board, boolean shown) {
        Mark[] marks = new Mark[grid.area()];
        for (int cell = 0; cell < marks.length; cell++) {
            boolean onShip = board.fleet().cells().contains(cell);
            if (!board.unshot().contains(cell)) {
                marks[cell] = onShip ? Mark.HIT : Mark.MISS;
            } else {
                marks[cell] = !shown ? Mark.UNKNOWN : onShip ? Mark.SHIP : Mark.WATER;
            }
        }
        List<Ship> ships = board.fleet().sorted();
        List<Ship> sunk =
                ships.stream().filter(ship -> board.isSunk(grid, ship)).toList();
        List<Integer> afloat = new ArrayList<>(options.fleet());
        for (Ship ship : sunk) {
            afloat.remove(Integer.valueOf(ship.length()));
            for (int along = 0; along < ship.length(); along++) {
                marks[grid.index(ship, along)] = Mark.SUNK;
            }
            grid.forEachAround(ship, cell -> marks[cell] = marks[cell].isShot() ? marks[cell] : Mark.EMPTY);
        }
        return new BoardView(board.fleet().isPlaced(), List.of(marks), shown ? ships : sunk, sunk, List.copyOf(afloat));
    }
}
