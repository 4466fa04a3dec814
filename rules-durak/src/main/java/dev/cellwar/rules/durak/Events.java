package dev.cellwar.rules.durak;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells listeners what has happened. It is called only when somebody listens. */
final class Events {
    private Events() {}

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
                            ? new DurakEvent.Defended(seat, before.attackRow().last(), put.card())
                            : new DurakEvent.Attacked(seat, put.card()));
        } else if (move instanceof DurakMove.Take) {
            context.emit(Seats.ALL, new DurakEvent.Took(seat));
        }
        if (after.tableCards().isEmpty()) {
            boutEnded(before, after, context);
        }
    }

    private static void boutEnded(DurakState before, DurakState after, Context context) {
        Bout bout = before.bout();
        context.emit(
                Seats.ALL,
                after.bout().attacker() == bout.attacker()
                        ? new DurakEvent.PickedUp(
                                bout.defender(), before.tableCards().list())
                        : new DurakEvent.Discarded(before.tableCards().list()));
        for (Seat seat : new Seat[] {bout.attacker(), bout.defender()}) {
            Cards drawn = after.hand(seat).among(bout.deck());
            if (!drawn.isEmpty()) {
                context.emit(Seats.ALL, new DurakEvent.Drew(seat, drawn.size()));
                received(seat, drawn, context);
            }
        }
    }

    static void dealEnded(@Nullable Seat winner, Score score, Context context) {
        context.emit(Seats.ALL, new DurakEvent.DealEnded(Optional.ofNullable(winner), score));
    }

    private static void received(Seat seat, Cards cards, Context context) {
        context.emit(Seats.of(seat), new DurakEvent.Received(seat, cards.list()));
    }
}
