package dev.cellwar.rules.cubes;

import dev.cellwar.core.Context;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.cubes.odds.Draws;
import dev.cellwar.rules.cubes.scoring.Points;

/** What happens between one choice and the next: a hold, the end of a turn, and rolls until one scores. */
final class TurnRules {
    private static final String REASON_FOR_WIN = "banked " + Cubes.TARGET;

    private TurnRules() {}

    /** Returns the position that the options give, before its first roll. */
    static CubesState setUp(CubesOptions options) {
        Seating seating = Seating.of(options);
        int total = seating.totals().get(seating.mover());
        return new CubesState(
                seating,
                total,
                options.turnPoints(),
                options.rollsLeft(),
                options.dice().bits(),
                1,
                0,
                0,
                0);
    }

    static CubesState start(CubesState table, Context context) {
        Dice first = table.dice();
        if (first.size() == 0) {
            first = roll(table.seating(), Dice.COUNT, table.rollsLeft(), context);
        } else {
            context.emit(Seats.ALL, new CubesEvent.Rolled(table.mover(), first.faces(), table.rollsLeft()));
        }
        if (first.isBust()) {
            Events.busted(table.seating(), table.turnPoints(), context);
            return endTurn(table, table.banked(), 0, 1, context);
        }
        return table.rolledOn(table.turnPoints(), table.rollsLeft(), first, 0);
    }

    static CubesState move(CubesState table, CubesMove move, Context context) {
        Dice roll = table.dice();
        Dice hold = move.hold();
        Turn turn = table.turn().after(roll, hold);
        int strikes = table.strikes() + roll.strikes();
        if (context.isWatched()) {
            Events.held(table, move, context);
        }
        boolean banks = move instanceof CubesMove.Bank;
        // Asked on every move: the JIT leaves a rare call uninlined, and would then allocate the turn.
        boolean keeps = Points.areKeptWithoutRolls(turn) || banks;
        int total = turn.total();
        int busts = 0;
        if (!banks && turn.rollsLeft() > 0) {
            Dice next = roll(table.seating(), turn.dice(), turn.rollsLeft(), context);
            if (!next.isBust()) {
                return table.rolledOn(turn.points(), turn.rollsLeft(), next, strikes);
            }
            busts++;
            Events.busted(table.seating(), turn.points(), context);
        } else if (keeps) {
            total += turn.points();
        }
        return total >= Cubes.TARGET
                ? table.ended(Outcome.win(table.mover(), REASON_FOR_WIN), total, strikes)
                : endTurn(table, total, strikes, busts, context);
    }

    static CubesState leave(CubesState table, Seat seat, Departure departure, Context context) {
        context.emit(Seats.ALL, new CubesEvent.Left(seat));
        CubesState rest = table.without(seat);
        Seats playing = rest.seating().playing();
        if (playing.size() > 1) {
            return seat == table.mover() ? endTurn(rest, table.banked(), table.strikes(), 0, context) : rest;
        }
        String reason = departure.describe(seat);
        Outcome outcome = playing.isEmpty()
                ? Outcome.unfinished(reason)
                : Outcome.win(playing.list().get(0), reason);
        return rest.ended(outcome, table.banked(), table.strikes());
    }

    /** Ends the mover's turn, which had a bust or none, and begins turns until a first roll scores. */
    private static CubesState endTurn(CubesState table, int moversTotal, int strikes, int busts, Context context) {
        CubesState next = nextTurn(table, moversTotal, table.rolls() + busts, table.fouls() + busts, strikes, context);
        // The loop is apart, since most first rolls score and a loop is slow to enter.
        return next.dice().isBust() ? skipBustedTurns(next, context) : next;
    }

    private static CubesState skipBustedTurns(CubesState bust, Context context) {
        CubesState table = bust;
        while (table.dice().isBust()) {
            Events.busted(table.seating(), 0, context);
            table = nextTurn(table, table.banked(), table.rolls(), table.fouls() + 1, table.strikes(), context);
        }
        return table;
    }

    private static CubesState nextTurn(
            CubesState table, int moversTotal, int rolls, int fouls, int strikes, Context context) {
        Seating seating = table.seating();
        int total = moversTotal;
        if (seating.seats() > 1) {
            seating = seating.handedOn(total);
            total = seating.totals().get(seating.mover());
        }
        Dice roll = roll(seating, Dice.COUNT, Turn.ROLLS, context);
        return new CubesState(seating, total, 0, Turn.ROLLS, roll.bits(), table.turns() + 1, rolls + 1, fouls, strikes);
    }

    private static Dice roll(Seating seating, int dice, int rollsLeft, Context context) {
        int draw = context.below(Draws.bound(dice));
        if (context.isWatched()) {
            context.emit(Seats.ALL, new CubesEvent.Rolled(seating.mover(), Rolls.facesInOrder(dice, draw), rollsLeft));
        }
        return Rolls.roll(dice, draw);
    }
}
