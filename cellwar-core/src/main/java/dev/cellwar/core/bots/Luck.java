package dev.cellwar.core.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Resampling;

/** A search's guesses and draws, which tells whether what has happened since the last guess took any luck. */
final class Luck implements Chance {
    private final Chance random;
    private boolean wasUsed;

    Luck(Chance random) {
        this.random = random;
    }

    /** Makes a new guess. A guess at secrets is luck even if the rules drew nothing for it. */
    <M, V> Match<M, V> imagine(Observation<M, V> observation) {
        Match<M, V> guess = observation.imagine(this);
        wasUsed = guess.rules() instanceof Resampling;
        return guess;
    }

    /** Returns a copy of a guess that draws from here too. */
    <M, V> Match<M, V> fork(Match<M, V> guess) {
        return guess.fork((index, bound) -> below(bound));
    }

    boolean wasUsed() {
        return wasUsed;
    }

    @Override
    public int below(int bound) {
        wasUsed |= bound > 1;
        return random.below(bound);
    }
}
