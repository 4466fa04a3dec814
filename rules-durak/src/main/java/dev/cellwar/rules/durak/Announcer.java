package dev.cellwar.rules.durak;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells listeners what has happened. It is called only when somebody listens. */
final class Announcer {
    private Announcer() {}

    static void dealt(Bout bout, Context context) {
        Deal deal = bout.deal();
        context.emit(Seats.ALL, new DurakEvent.Dealt(deal.score().played() + 1, deal.trump(), bout.attacker()));
        for (Seat seat : Seat.first(2)) {
            received(seat, bout.hand(seat), context);
        }
    }

    static void moved(DurakState before, DurakMove move, DurakState after, Context context) {
        Seat seat = before.mover();
        if (move instanceof DurakMove.Put put) {
            context.emit(
                    Seats.ALL,
                    before.phase() == Phase.DEFENDING
                            ? new DurakEvent.Defended(seat, Row.last(before.attacks()), put.card())
                            : new DurakEvent.Attacked(seat, put.card()));
        } else if (move instanceof DurakMove.Take) {
            context.emit(Seats.ALL, new DurakEvent.Took(seat));
        }
        if (after.table() == 0) {
            boutEnded(before, after, context);
        }
    }

    private static void boutEnded(DurakState before, DurakState after, Context context) {
        Bout bout = before.bout();
        context.emit(
                Seats.ALL,
                after.bout().attacker() == bout.attacker()
                        ? new DurakEvent.PickedUp(bout.defender(), Cards.list(before.table()))
                        : new DurakEvent.Discarded(Cards.list(before.table())));
        for (Seat seat : new Seat[] {bout.attacker(), bout.defender()}) {
            long drawn = after.hand(seat) & bout.deck();
            if (drawn != 0) {
                context.emit(Seats.ALL, new DurakEvent.Drew(seat, Cards.count(drawn)));
                received(seat, drawn, context);
            }
        }
    }

    static void dealEnded(@Nullable Seat winner, Score score, Context context) {
        context.emit(Seats.ALL, new DurakEvent.DealEnded(Optional.ofNullable(winner), score));
    }

    private static void received(Seat seat, long cards, Context context) {
        context.emit(Seats.of(seat), new DurakEvent.Received(seat, Cards.list(cards)));
    }
}
