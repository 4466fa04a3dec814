package dev.cellwar.rules.cubes;

import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;

/** What happens between one choice and the next: a hold, the end of a turn, and rolls until one scores. */
final class Play {
    private static final String REACHED = "banked " + Cubes.TARGET;

    private Play() {}

    /** Returns the position that the options give, before its first roll. */
    static Table setUp(CubesOptions options) {
        long totals = 0;
        for (int i = 0; i < options.totals().size(); i++) {
            totals = Totals.with(totals, Seat.of(i + 1), options.totals().get(i));
        }
        Seat mover = options.firstPlayer();
        return new Table(
                Seating.of(options.playerCount()),
                Totals.with(totals, mover, 0),
                mover,
                Totals.get(totals, mover),
                options.turnPoints(),
                options.rollsLeft(),
                options.dice(),
                1,
                1,
                0,
                0,
                0);
    }

    static Table start(Table table, Context context) {
        Dice first = table.dice();
        if (first.size() == 0) {
            first = roll(table.mover(), Dice.COUNT, table.rollsLeft(), context);
        } else {
            context.emit(Seats.ALL, new CubesEvent.Rolled(table.mover(), first.faces(), table.rollsLeft()));
        }
        return rolled(table, table.turnPoints(), table.rollsLeft(), first, 0, context);
    }

    static Table move(Table table, CubesMove move, Context context) {
        Seat seat = table.mover();
        Dice roll = table.dice();
        Dice hold = move.hold();
        Turn turn = table.turn().after(roll, hold);
        int strikes = table.strikes() + (roll.isStrike() ? 1 : 0);
        if (context.isWatched()) {
            context.emit(Seats.ALL, new CubesEvent.Held(seat, hold, hold.points(), turn.points(), roll.isStrike()));
        }
        boolean banks = move instanceof CubesMove.Bank;
        if (!banks && turn.rollsLeft() > 0) {
            Dice next = roll(seat, turn.dice(), turn.rollsLeft(), context);
            return rolled(table, turn.points(), turn.rollsLeft(), next, strikes, context);
        }
        boolean keeps = banks || turn.keepsPointsWithoutRolls();
        int total = turn.total() + (keeps ? turn.points() : 0);
        if (context.isWatched()) {
            context.emit(
                    Seats.ALL,
                    keeps
                            ? new CubesEvent.Banked(seat, turn.points(), total, !banks)
                            : new CubesEvent.FellShort(seat, turn.points()));
        }
        return total >= Cubes.TARGET
                ? table.ended(Outcome.win(seat, REACHED), total, strikes)
                : pass(table, total, strikes, 0, context);
    }

    static Table leave(Table table, Seat seat, Departure departure, Context context) {
        context.emit(Seats.ALL, new CubesEvent.Left(seat));
        Table rest = table.without(seat);
        Seats playing = rest.seating().playing();
        if (playing.size() > 1) {
            return seat == table.mover() ? pass(rest, table.banked(), table.strikes(), 0, context) : rest;
        }
        String reason = departure.describe(seat);
        Outcome outcome = playing.isEmpty()
                ? Outcome.unfinished(reason)
                : Outcome.win(playing.list().get(0), reason);
        return rest.ended(outcome, table.banked(), table.strikes());
    }

    private static Dice roll(Seat seat, int dice, int rollsLeft, Context context) {
        int draw = context.below(Rolls.draws(dice));
        if (context.isWatched()) {
            context.emit(Seats.ALL, new CubesEvent.Rolled(seat, Rolls.facesInOrder(dice, draw), rollsLeft));
        }
        return Rolls.roll(dice, draw);
    }

    /** Puts the mover's new roll on the table, unless it is a bust. */
    private static Table rolled(Table table, int points, int rollsLeft, Dice roll, int strikes, Context context) {
        if (roll.isBust()) {
            tellOfBust(table.mover(), points, context);
            return pass(table, table.banked(), strikes, 1, context);
        }
        return table.rolledOn(points, rollsLeft, roll, strikes);
    }

    /** Ends the mover's turn, with or without a bust, and hands the dice on until a first roll scores. */
    private static Table pass(Table table, int total, int strikes, int bust, Context context) {
        Seat seat = table.mover();
        long totals = Totals.with(table.waiting(), seat, total);
        int round = table.round();
        for (int turns = 1; ; turns++) {
            Seat next = table.seating().after(seat);
            round += next.index() <= seat.index() ? 1 : 0;
            seat = next;
            Dice roll = roll(seat, Dice.COUNT, Turn.ROLLS, context);
            if (!roll.isBust()) {
                return new Table(
                        table.seating(),
                        Totals.with(totals, seat, 0),
                        seat,
                        Totals.get(totals, seat),
                        0,
                        Turn.ROLLS,
                        roll,
                        round,
                        table.turns() + turns,
                        table.rolls() + bust + turns,
                        table.fouls() + bust + turns - 1,
                        strikes);
            }
            tellOfBust(seat, 0, context);
        }
    }

    private static void tellOfBust(Seat seat, int lost, Context context) {
        if (context.isWatched()) {
            context.emit(Seats.ALL, new CubesEvent.Busted(seat, lost));
        }
    }
}
