package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;
import dev.cellwar.core.learning.Encoder;
import java.util.List;
import java.util.stream.Stream;

/** A view for learners, as {@link Cubes#encoder} describes it. */
final class CubesTensor {
    private static final int TURN_VALUES = Dice.FACES * (Dice.COUNT + 1) + (Turn.ROLLS + 1) + 3;
    private static final int SEAT_VALUES = 4;

    private CubesTensor() {}

    static Encoder<CubesMove, CubesView> encoder(int seats) {
        List<CubesMove> moves = DiceTables.everyHold().stream()
                .flatMap(hold -> Stream.of(hold.thenRoll(), hold.thenBank()))
                .toList();
        return Encoder.listing(moves, List.of(TURN_VALUES + seats * SEAT_VALUES), CubesTensor::write);
    }

    private static void write(CubesView view, Seat viewer, float[] values) {
        int at = 0;
        for (int face = 1; face <= Dice.FACES; face++) {
            values[at + view.dice().count(face)] = 1;
            at += Dice.COUNT + 1;
        }
        values[at + view.turn().rollsLeft()] = 1;
        at += Turn.ROLLS + 1;
        values[at++] = view.dice().isStrike() ? 1 : 0;
        values[at++] = shareOfTarget(view.dice().points());
        values[at++] = shareOfTarget(view.turn().points());
        for (Seat seat = viewer; at < values.length; seat = seat.next(view.seats())) {
            values[at++] = shareOfTarget(view.total(seat));
            values[at++] = view.isOnBarrel(seat) ? 1 : 0;
            values[at++] = view.mover() == seat ? 1 : 0;
            values[at++] = view.hasLeft(seat) ? 1 : 0;
        }
    }

    private static float shareOfTarget(int points) {
        return Math.min(1, (float) points / Cubes.TARGET);
    }
}
