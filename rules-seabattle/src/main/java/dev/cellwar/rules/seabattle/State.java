package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.grid.Cells;

/** All of a match at one moment, secrets included. */
sealed interface State {
    Board board(Seat owner);

    State with(Seat owner, Board board);

    record Placing(Board first, Board second) implements State {
        @Override
        public Board board(Seat owner) {
            return owner == Seat.FIRST ? first : second;
        }

        @Override
        public Placing with(Seat owner, Board board) {
            return owner == Seat.FIRST ? new Placing(board, second) : new Placing(first, board);
        }
    }

    /** The boards are held by their parts, which saves an object on every shot. */
    record Shooting(Seat shooter, Fleet ownFleet, Cells ownUnshot, Fleet targetFleet, Cells targetUnshot)
            implements State {
        static Shooting of(Seat shooter, Board own, Board target) {
            return new Shooting(shooter, own.fleet(), own.unshot(), target.fleet(), target.unshot());
        }

        /** Takes the boards in the order of seats. */
        static Shooting between(Board first, Board second, Seat shooter) {
            return shooter == Seat.FIRST ? of(shooter, first, second) : of(shooter, second, first);
        }

        Board own() {
            return new Board(ownFleet, ownUnshot);
        }

        Board target() {
            return new Board(targetFleet, targetUnshot);
        }

        @Override
        public Board board(Seat owner) {
            return owner == shooter ? own() : target();
        }

        @Override
        public Shooting with(Seat owner, Board board) {
            return owner == shooter ? of(shooter, board, target()) : of(shooter, own(), board);
        }
    }

    record Over(Board first, Board second, Outcome outcome) implements State {
        @Override
        public Board board(Seat owner) {
            return owner == Seat.FIRST ? first : second;
        }

        @Override
        public Over with(Seat owner, Board board) {
            return owner == Seat.FIRST ? new Over(board, second, outcome) : new Over(first, board, outcome);
        }
    }
}
