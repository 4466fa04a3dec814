package dev.cellwar.rules.durak.text;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.DurakEvent;
import dev.cellwar.rules.durak.Score;
import dev.cellwar.rules.durak.cards.Cards;

/** Events as sentences. */
public final class Narration {
    private Narration() {}

    public static String of(Record fact) {
        if (fact instanceof DurakEvent.Dealt dealt) {
            return (dealt.deal() == 1 ? "The" : "Deal " + dealt.deal() + ": the") + " trump card is " + dealt.trump()
                    + ", and player " + dealt.attacker() + " leads.";
        } else if (fact instanceof DurakEvent.Attacked attacked) {
            return sentence(attacked.seat(), "attacks with " + attacked.card());
        } else if (fact instanceof DurakEvent.Defended defended) {
            return sentence(defended.seat(), "beats " + defended.attack() + " with " + defended.card());
        } else if (fact instanceof DurakEvent.Took took) {
            return sentence(took.seat(), "takes");
        } else if (fact instanceof DurakEvent.PickedUp picked) {
            return sentence(picked.seat(), "picks up " + Cards.names(picked.cards()));
        } else if (fact instanceof DurakEvent.Discarded discarded) {
            return "The attack is beaten off, and " + cards(discarded.cards().size()) + " are discarded.";
        } else if (fact instanceof DurakEvent.Drew drew) {
            return sentence(drew.seat(), "draws " + cards(drew.count()));
        } else if (fact instanceof DurakEvent.DealEnded ended && ended.score().deals() > 1) {
            String deal = "deal " + ended.score().played();
            return ended.winner().map(seat -> sentence(seat, "wins " + deal)).orElse("Nobody wins " + deal + ".") + " "
                    + tally(ended.score()) + ".";
        }
        return "";
    }

    static String tally(Score score) {
        return "Score " + score.winsOf(Seat.FIRST) + ":" + score.winsOf(Seat.SECOND)
                + (score.draws() == 0 ? "" : ", " + score.draws() + " drawn");
    }

    static String cards(int count) {
        return count + (count == 1 ? " card" : " cards");
    }

    private static String sentence(Seat seat, String action) {
        return "Player " + seat + " " + action + ".";
    }
}
