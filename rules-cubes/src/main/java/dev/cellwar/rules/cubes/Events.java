package dev.cellwar.rules.cubes;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.cubes.scoring.Points;

/** Tells listeners what has become of a hold or a roll. */
final class Events {
    private Events() {}

    /** Tells of a hold, and of what becomes of the turn's points if no roll follows it. */
    static void held(CubesState table, CubesMove move, Context context) {
        Seat mover = table.mover();
        Dice hold = move.hold();
        Turn turn = table.turn().after(table.dice(), hold);
        boolean banks = move instanceof CubesMove.Bank;
        context.emit(
                Seats.ALL,
                new CubesEvent.Held(
                        mover, hold, hold.points(), turn.points(), table.dice().isStrike()));
        if (banks || Points.areBankedByForce(turn)) {
            context.emit(Seats.ALL, new CubesEvent.Banked(mover, turn.points(), turn.total() + turn.points(), !banks));
        } else if (turn.rollsLeft() == 0) {
            context.emit(Seats.ALL, new CubesEvent.FellShort(mover, turn.points()));
        }
    }

    static void busted(Seating seating, int lost, Context context) {
        if (context.isWatched()) {
            context.emit(Seats.ALL, new CubesEvent.Busted(seating.mover(), lost));
        }
    }
}
