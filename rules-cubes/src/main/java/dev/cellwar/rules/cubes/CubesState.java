package dev.cellwar.rules.cubes;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.Optional;

/**
 * The state, which is also the view.
 *
 * @param banked the mover's total
 * @param roll the {@link Dice#bits} of the dice on the table
 */
record CubesState(
        Seating seating,
        int banked,
        int turnPoints,
        int rollsLeft,
        int roll,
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
    public Seat mover() {
        return seating.mover();
    }

    @Override
    public Dice dice() {
        return new Dice(roll);
    }

    @Override
    public Turn turn() {
        return new Turn(banked, turnPoints, dice().size(), rollsLeft);
    }

    @Override
    public int total(Seat seat) {
        return seat == mover() ? banked : seating.totals().get(seat);
    }

    @Override
    public boolean hasLeft(Seat seat) {
        return !seating.playing().contains(seat);
    }

    @Override
    public Optional<Seat> winner() {
        return seating.status().outcome().flatMap(Outcome::winner);
    }

    @Override
    public int round() {
        return seats() == 1 ? turns : 1 + seating.laps();
    }

    CubesState rolledOn(int points, int rollsLeft, Dice roll, int strikes) {
        return new CubesState(seating, banked, points, rollsLeft, roll.bits(), turns, rolls + 1, fouls, strikes);
    }

    CubesState without(Seat seat) {
        return new CubesState(seating.without(seat), banked, turnPoints, rollsLeft, roll, turns, rolls, fouls, strikes);
    }

    CubesState ended(Outcome outcome, int total, int strikes) {
        return new CubesState(seating.ended(outcome), total, 0, 0, Dice.NONE.bits(), turns, rolls, fouls, strikes);
    }

    @Override
    public TableJson jsonForm() {
        return TableJson.of(this);
    }
}
