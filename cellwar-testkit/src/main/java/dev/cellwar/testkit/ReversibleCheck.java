package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seats;

/** Checks {@link Law#REVERSIBLE}. */
final class ReversibleCheck<M, V> extends Check<M, V> {
    private static final int FORK_STEPS = 6;
    private static final int ODDS = 4;

    ReversibleCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    @Override
    void take(Step<M> step, Chance random) {
        if (step instanceof Step.Leave) {
            int drawn =
                    match.log().stream().mapToInt(entry -> entry.draws().size()).sum();
            Match<M, V> fork = match.fork((index, bound) -> trial.source().draw(drawn + index, bound));
            step.takeIn(fork);
            step.takeIn(match);
            requireSame(match.canonicalJson(), fork.canonicalJson(), "a departure went otherwise in a fork");
            requireDeparturesToStand();
        } else if (match.length() == 1 || trial.isDue(random, ODDS)) {
            JsonNode before = match.canonicalJson();
            playFork(random);
            requireSame(before, match.canonicalJson(), "playing a fork changed its parent");
            step.takeIn(match);
            JsonNode after = match.canonicalJson();
            require(match.undo(), () -> "there was nothing to undo");
            requireSame(before, match.canonicalJson(), "undo did not restore the state");
            step.takeIn(match);
            requireSame(after, match.canonicalJson(), "an undone move went otherwise the second time");
        } else {
            step.takeIn(match);
        }
    }

    private void playFork(Chance random) {
        Match<M, V> fork = match.fork(ChanceSource.seeded(random.below(Integer.MAX_VALUE)));
        requireSame(match.canonicalJson(), fork.canonicalJson(), "a fork differs from its parent");
        for (int i = 0; i < FORK_STEPS && !fork.isOver(); i++) {
            Step.choose(fork, random, 0).takeIn(fork);
        }
    }

    private void requireDeparturesToStand() {
        Seats departed = match.departed();
        Match<M, V> copy = Match.resume(match.rules(), match.log(), trial.source());
        copy.undo();
        require(copy.isOver() || copy.departed().equals(departed), () -> "undo brought back a player who had left");
        copy.rollback(1);
        require(
                copy.acting().list().stream().noneMatch(departed::contains),
                () -> "a rollback gave the turn to a player who had left");
        requireSame(
                copy.canonicalJson(),
                Match.resume(match.rules(), copy.log(), ChanceSource.scripted()).canonicalJson(),
                "after a rollback, the log gave another state");
    }
}
