package dev.cellwar.rules.cubes;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.Optional;

/**
 * The state. It is flat, so that a move allocates one object.
 *
 * @param waiting the {@link Totals} of the seats that are not on turn
 * @param banked the mover's total
 */
record Table(
        Seating seating,
        long waiting,
        Seat mover,
        int banked,
        int turnPoints,
        int rollsLeft,
        Dice dice,
        int round,
        int turns,
        int rolls,
        int fouls,
        int strikes)
        implements CubesView, JsonForm<TableJson> {

    @Override
    public int seats() {
        return seating.seats();
    }

    @Override
    public Turn turn() {
        return new Turn(banked, turnPoints, dice.size(), rollsLeft);
    }

    @Override
    public int total(Seat seat) {
        return seat == mover ? banked : Totals.get(waiting, seat);
    }

    @Override
    public boolean hasLeft(Seat seat) {
        return !seating.playing().contains(seat);
    }

    @Override
    public Optional<Seat> winner() {
        return Optional.ofNullable(seating.outcome()).flatMap(Outcome::winner);
    }

    Table rolledOn(int points, int rollsLeft, Dice roll, int strikes) {
        return new Table(
                seating, waiting, mover, banked, points, rollsLeft, roll, round, turns, rolls + 1, fouls, strikes);
    }

    Table without(Seat seat) {
        return new Table(
                seating.without(seat),
                waiting,
                mover,
                banked,
                turnPoints,
                rollsLeft,
                dice,
                round,
                turns,
                rolls,
                fouls,
                strikes);
    }

    Table ended(Outcome outcome, int total, int strikes) {
        return new Table(
                seating.ended(outcome), waiting, mover, total, 0, 0, Dice.NONE, round, turns, rolls, fouls, strikes);
    }

    @Override
    public TableJson jsonForm() {
        return TableJson.of(this);
    }
}
