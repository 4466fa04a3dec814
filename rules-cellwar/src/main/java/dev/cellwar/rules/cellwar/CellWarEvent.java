package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;

/** What listeners are told. All else that a seat may know is in its view. */
public sealed interface CellWarEvent {
    /** A unit was destroyed or captured; only its owner is told. */
    record UnitLost(Seat owner, int unitId, Position position) implements CellWarEvent {}

    /** A unit left the map as the cargo of a friend from a plug-in; only its owner is told. */
    record UnitLoaded(Seat owner, int unitId, Position position) implements CellWarEvent {}

    /** A player has no units left, or has left; everybody is told. */
    record PlayerOut(Seat player) implements CellWarEvent {}

    /** A turn began; everybody is told. */
    record TurnBegan(Seat player, int round) implements CellWarEvent {}
}
