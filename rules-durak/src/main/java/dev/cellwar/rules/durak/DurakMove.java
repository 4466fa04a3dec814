package dev.cellwar.rules.durak;

import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.Objects;

/** A move. Its JSON type is {@code put}, {@code take} or {@code endturn}, and it prints as it is typed. */
public sealed interface DurakMove {
    /** The defender gives up the bout. */
    DurakMove TAKE = new Take();

    /** The attacker ends the bout. */
    DurakMove ENDTURN = new Endturn();

    /** Returns the move that attacks or defends with a card. */
    static DurakMove put(Card card) {
        return MoveSet.move(card.index());
    }

    /** Returns the move that puts the card of this name: see {@link Card#parse}. */
    static DurakMove put(String card) {
        return put(Card.parse(card));
    }

    /** Attacks with a card, or beats the last attacking card with it. */
    record Put(Card card) implements DurakMove {
        /** Requires a card. */
        public Put {
            Objects.requireNonNull(card, "card");
        }

        @Override
        public String toString() {
            return "put " + card;
        }
    }

    /** See {@link #TAKE}. */
    record Take() implements DurakMove {
        @Override
        public String toString() {
            return "take";
        }
    }

    /** See {@link #ENDTURN}. */
    record Endturn() implements DurakMove {
        @Override
        public String toString() {
            return "endturn";
        }
    }
}
