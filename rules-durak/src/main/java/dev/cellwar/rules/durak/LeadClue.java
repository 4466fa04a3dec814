package dev.cellwar.rules.durak;

import dev.cellwar.rules.durak.cards.Cards;

/**
 * What a seat can tell from the rule that the lowest trump leads: the hidden part of the other hand holds from {@code
 * least} to {@code most} of some trumps. A view shows who led only until the bout after the first discards.
 */
record LeadClue(Cards trumps, int least, int most) {
    private static final LeadClue NONE = new LeadClue(Cards.NONE, 0, 0);
    private static final int DECK_AT_THE_START = Cards.COUNT - 2 * Bout.HAND_SIZE;

    static LeadClue of(DurakView view, DurakOptions options, Cards unseen) {
        boolean noneBeaten = view.discards().isEmpty();
        if (!(noneBeaten || view.boutsFinished() == 1) || !lowestTrumpLed(view.score(), options)) {
            return NONE;
        }
        boolean attacks = view.seat() == view.attacker();
        boolean led = attacks == noneBeaten;
        // One who only takes draws nothing; after a bout that was beaten off, both draw alike.
        int drawn = DECK_AT_THE_START - view.deckSize();
        int drawnByDefender = noneBeaten ? 0 : drawn / 2;
        Cards own = Cards.of(view.hand()).minus(Cards.of(view.exposed()));
        Cards faceUp = Cards.ALL.minus(unseen).minus(own).minus(Cards.of(view.trump()));
        if (view.boutsFinished() == 0) {
            for (DurakView.Pair pair : view.table()) {
                own = own.plus(
                        attacks
                                ? Cards.of(pair.attack())
                                : pair.defence().map(Cards::of).orElse(Cards.NONE));
            }
        }
        Cards trumps = Cards.of(view.trump().suit());
        LeadClue clue;
        if (led) {
            // Its first hand was among these, and the other had no lower trump then.
            Cards mayHaveHeld = view.boutsFinished() == 0 ? own : own.plus(faceUp);
            clue = new LeadClue(below(mayHaveHeld.among(trumps), 0, trumps).among(unseen), 0, drawnByDefender);
        } else {
            // The other had a trump below the lowest of its first hand, unless neither had any.
            Cards lower = below(own.among(trumps), drawnByDefender, trumps);
            boolean isHidden = own.among(trumps).size() > drawnByDefender
                    && faceUp.minus(own).among(lower).isEmpty();
            clue = isHidden ? new LeadClue(lower.among(unseen), 1, Cards.COUNT) : NONE;
        }
        // A disguised match may have gone on in a way that no true deal could.
        return clue.canFit(view.opponentHandSize() - view.opponentKnown().size(), unseen) ? clue : NONE;
    }

    private static boolean lowestTrumpLed(Score score, DurakOptions options) {
        return score.played() == 0
                ? options.position().isEmpty()
                : !options.winnerLeads() || score.wins().stream().allMatch(wins -> wins == 0);
    }

    /** Returns the trumps below the one that has n of those held below it, or all if there is no such one. */
    private static Cards below(Cards held, int n, Cards trumps) {
        return n < held.size() ? trumps.among(new Cards((1L << held.nth(n)) - 1)) : trumps;
    }

    private boolean canFit(int hidden, Cards unseen) {
        return Math.min(hidden, trumps.size()) >= least
                && hidden - unseen.minus(trumps).size() <= most;
    }

    boolean fits(Cards hidden) {
        int held = hidden.among(trumps).size();
        return held >= least && held <= most;
    }
}
