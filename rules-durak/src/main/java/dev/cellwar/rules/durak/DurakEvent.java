package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/** The facts that listeners hear. Both seats hear all of them but {@link Received}. */
public sealed interface DurakEvent {
    /** A deal began; the first is number 1. */
    record Dealt(int deal, Card trump, Seat attacker) implements DurakEvent {}

    /** A seat refilled its hand with this many cards. */
    record Drew(Seat seat, int count) implements DurakEvent {}

    /** The cards that a seat was dealt or drew. Only that seat hears it. */
    record Received(Seat seat, List<Card> cards) implements DurakEvent {}

    /** The attacker led or added a card. */
    record Attacked(Seat seat, Card card) implements DurakEvent {}

    /** The defender beat an attacking card. */
    record Defended(Seat seat, Card attack, Card card) implements DurakEvent {}

    /** The defender chose to take. The cards stay on the table until the bout ends. */
    record Took(Seat seat) implements DurakEvent {}

    /** A bout ended with the defender picking the table up. */
    record PickedUp(Seat seat, List<Card> cards) implements DurakEvent {}

    /** A bout ended in a full defence. */
    record Discarded(List<Card> cards) implements DurakEvent {}

    /** A deal was played out, and is in the score. A drawn one has no winner. */
    record DealEnded(Optional<Seat> winner, Score score) implements DurakEvent {}
}
