package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;

/** Events as sentences. */
final class Narration {
    private Narration() {}

    static String of(Record fact) {
        if (fact instanceof DurakEvent.Dealt dealt) {
            return (dealt.deal() == 1 ? "The" : "Deal " + dealt.deal() + ": the") + " trump card is " + dealt.trump()
                    + ", and player " + dealt.attacker() + " leads.";
        } else if (fact instanceof DurakEvent.Attacked attacked) {
            return says(attacked.seat(), "attacks with " + attacked.card());
        } else if (fact instanceof DurakEvent.Defended defended) {
            return says(defended.seat(), "beats " + defended.attack() + " with " + defended.card());
        } else if (fact instanceof DurakEvent.Took took) {
            return says(took.seat(), "takes");
        } else if (fact instanceof DurakEvent.PickedUp picked) {
            return says(picked.seat(), "picks up " + Cards.names(picked.cards()));
        } else if (fact instanceof DurakEvent.Discarded discarded) {
            return "The attack is beaten off, and " + cards(discarded.cards().size()) + " are discarded.";
        } else if (fact instanceof DurakEvent.Drew drew) {
            return says(drew.seat(), "draws " + cards(drew.count()));
        } else if (fact instanceof DurakEvent.DealEnded ended && ended.score().deals() > 1) {
            String deal = "deal " + ended.score().played();
            return ended.winner().map(seat -> says(seat, "wins " + deal)).orElse("Nobody wins " + deal + ".") + " "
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

    private static String says(Seat seat, String deed) {
        return "Player " + seat + " " + deed + ".";
    }
}
