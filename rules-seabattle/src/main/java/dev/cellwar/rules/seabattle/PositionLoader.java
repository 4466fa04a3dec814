package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Refusal;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import dev.cellwar.rules.seabattle.grid.Cells;
import dev.cellwar.rules.seabattle.grid.Grid;

/** Turns a {@link Position} into a state, by the rules that its fleets and shots would have met in play. */
record PositionLoader(FleetRules fleetRules, ShootingRules shooting) {
    /** Throws a {@link BadInputException} for a position that play could not go on from. */
    State load(Position position) {
        return State.Shooting.between(
                board(position.first(), "first"), board(position.second(), "second"), position.turn());
    }

    private Board board(Position.Side side, String key) {
        String place = "position: " + key + ": ";
        String fault = fleetRules.fault(side.ships());
        if (fault != null) {
            throw new BadInputException(place + fault);
        }
        Grid grid = fleetRules.grid();
        Cells unshot = Cells.all(grid.area());
        for (Cell shot : side.shots()) {
            Refusal refusal = shooting.checkShot(unshot, shot.x(), shot.y());
            if (refusal != null) {
                throw new BadInputException(place + refusal.message());
            }
            unshot = unshot.without(grid.index(shot.x(), shot.y()));
        }
        Board board = new Board(Fleet.of(grid, side.ships()), unshot);
        if (!board.isAfloat()) {
            throw new BadInputException(place + "every ship is already sunk");
        }
        return board;
    }
}
