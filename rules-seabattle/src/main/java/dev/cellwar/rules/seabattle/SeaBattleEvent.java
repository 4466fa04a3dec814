package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Departure;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/** What a match tells its listeners. Both players hear every fact. */
public sealed interface SeaBattleEvent {
    /** What a shot did. */
    enum Result {
        /** It fell in the water. */
        MISS,
        /** It hit a ship that is still afloat. */
        HIT,
        /** It hit the last whole cell of a ship. */
        SUNK
    }

    /**
     * A player has placed a fleet.
     *
     * @param seat who did
     */
    record FleetPlaced(Seat seat) implements SeaBattleEvent {}

    /**
     * Both fleets are placed.
     *
     * @param shooter who shoots first
     */
    record BattleBegan(Seat shooter) implements SeaBattleEvent {}

    /**
     * A player shot.
     *
     * @param seat who shot
     * @param x the column, from 0
     * @param y the row, from 0
     * @param result what the shot did
     * @param sunk the ship that it sank, if any
     * @param cleared the cells round that ship that have not been shot and are now known to be empty
     */
    record ShotFired(Seat seat, int x, int y, Result result, Optional<Ship> sunk, List<Cell> cleared)
            implements SeaBattleEvent {}

    /**
     * A player has gone, and so lost.
     *
     * @param seat who has
     * @param departure why
     */
    record PlayerLeft(Seat seat, Departure departure) implements SeaBattleEvent {}

    /**
     * The match is over, and both fleets are shown. One that was never placed has no ships.
     *
     * @param first player 1's ships
     * @param second player 2's ships
     */
    record FleetsShown(List<Ship> first, List<Ship> second) implements SeaBattleEvent {}
}
