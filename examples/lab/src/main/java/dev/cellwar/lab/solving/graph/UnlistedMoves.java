package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;

/** A seat's moves are too many to list, so no limit would let them all be walked. */
final class UnlistedMoves extends BadInputException {
    UnlistedMoves(RuleSet<?, ?, ?> rules, Seat seat) {
        super(rules.id() + " is too large: player " + seat
                + " has more moves than the rules can list, so no limit would let them all be walked");
    }
}
