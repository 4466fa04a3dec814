package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/** A view as JSON shows it, with everything worked out that a client would need the rules for. */
record TableJson(
        List<Score> players,
        Seat mover,
        Optional<Seat> winner,
        Dice dice,
        boolean strike,
        int turnPoints,
        int rollsLeft,
        List<Hold> holds,
        int target,
        int barrel,
        int round,
        int turns,
        int rolls,
        int fouls,
        int strikes) {

    record Score(Seat seat, int total, boolean onBarrel, boolean left) {}

    /** A legal hold, and the turn as it would stand afterwards. */
    record Hold(Dice hold, int points, int turnPoints, int nextDice, int rollsLeft, boolean mayBank, boolean wins) {
        static Hold of(Dice hold, Turn after) {
            return new Hold(
                    hold,
                    hold.points(),
                    after.points(),
                    after.dice(),
                    after.rollsLeft(),
                    after.mayBank(),
                    after.reachesTarget());
        }
    }

    static TableJson of(CubesView view) {
        Dice dice = view.dice();
        Turn turn = view.turn();
        return new TableJson(
                Seat.first(view.seats()).stream()
                        .map(seat -> new Score(seat, view.total(seat), view.isOnBarrel(seat), view.hasLeft(seat)))
                        .toList(),
                view.mover(),
                view.winner(),
                dice,
                dice.isStrike(),
                turn.points(),
                turn.rollsLeft(),
                dice.holds().stream()
                        .map(hold -> Hold.of(hold, turn.after(dice, hold)))
                        .toList(),
                Cubes.TARGET,
                Cubes.BARREL,
                view.round(),
                view.turns(),
                view.rolls(),
                view.fouls(),
                view.strikes());
    }
}
