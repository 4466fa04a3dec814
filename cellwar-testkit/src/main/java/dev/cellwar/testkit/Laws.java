package dev.cellwar.testkit;

import dev.cellwar.core.RuleSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.JqwikException;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.sessions.JqwikSession;

/** Checks the laws from any test framework or program. It is immutable, and its results repeat. */
public final class Laws {
    private static final int SHRINKING_TRIES = 300;

    private final List<RuleSet<?, ?, ?>> variants;
    private final int games;
    private final int longestGame;
    private final long seed;

    private Laws(List<RuleSet<?, ?, ?>> variants, int games, int longestGame, long seed) {
        if (variants.isEmpty() || games < 1 || longestGame < 1) {
            throw new IllegalArgumentException("the laws need a rule set, a game and a move");
        }
        this.variants = variants;
        this.games = games;
        this.longestGame = longestGame;
        this.seed = seed;
    }

    /** Checks a rule set under one set of options or several, on 24 games a law of up to 250 moves. */
    public static Laws of(RuleSet<?, ?, ?>... variants) {
        return new Laws(List.of(variants), Math.max(24, 2 * variants.length), 250, 1);
    }

    /** Sets the number of games a law, which the variants share. */
    public Laws games(int games) {
        return new Laws(variants, games, longestGame, seed);
    }

    /** Sets the most moves in one game. */
    public Laws longestGame(int moves) {
        return new Laws(variants, games, moves, seed);
    }

    /** Sets the seed from which the games are generated. */
    public Laws seed(long seed) {
        return new Laws(variants, games, longestGame, seed);
    }

    /** Checks every law, and throws a {@link LawViolation} for the first that is broken. */
    public void check() {
        for (Law law : Law.values()) {
            check(law);
        }
    }

    /** Checks one law, and throws a {@link LawViolation} if it is broken. */
    public void check(Law law) {
        boolean ownSession = startSession();
        try {
            search(law);
        } finally {
            if (ownSession) {
                JqwikSession.finish();
            }
        }
    }

    /** Generators need a session. Inside a jqwik test there is one, and jqwik says so only by refusing another. */
    private static boolean startSession() {
        try {
            JqwikSession.start();
            return true;
        } catch (JqwikException alreadyInOne) {
            return false;
        }
    }

    private void search(Law law) {
        RandomGenerator<Script> scripts = Script.arbitrary(longestGame).generator(1000);
        Random random = new Random(seed);
        boolean exercised = false;
        for (int game = 0; game < games; game++) {
            RuleSet<?, ?, ?> rules = variants.get(game % variants.size());
            Shrinkable<Script> script = scripts.next(random);
            Trial<?, ?> trial = Trial.run(law, rules, script.value());
            if (trial.failed()) {
                throw shrink(law, rules, script, trial).violation(seed);
            }
            exercised |= trial.wasExercised();
        }
        if (!exercised) {
            throw new LawViolation(
                    law,
                    law + " is broken by " + variants.get(0).id()
                            + ": its secrets() never changed a state, so nothing was"
                            + " checked; return Secrets.none() if it has no secrets",
                    null);
        }
    }

    /** Follows jqwik's smaller scripts for as long as they fail, and keeps the failure with the fewest moves. */
    private static Trial<?, ?> shrink(Law law, RuleSet<?, ?, ?> rules, Shrinkable<Script> failing, Trial<?, ?> first) {
        Trial<?, ?> shortest = first;
        Iterator<Shrinkable<Script>> smaller =
                failing.shrink().limit(SHRINKING_TRIES).toList().iterator();
        for (int tries = SHRINKING_TRIES; tries > 0 && smaller.hasNext() && shortest.length() > 0; tries--) {
            Shrinkable<Script> script = smaller.next();
            Trial<?, ?> trial = Trial.run(law, rules, script.value().cut(shortest.length()));
            if (trial.failed()) {
                shortest = trial;
                smaller = script.shrink().limit(tries).toList().iterator();
            }
        }
        return dropSteps(law, rules, shortest);
    }

    /** Leaves out one step at a time, which shortens failures that jqwik's cuts from the ends do not. */
    private static Trial<?, ?> dropSteps(Law law, RuleSet<?, ?, ?> rules, Trial<?, ?> first) {
        Trial<?, ?> shortest = first;
        for (int step = first.length() - 1; step >= 0; step = Math.min(step, shortest.length()) - 1) {
            Trial<?, ?> trial = Trial.run(law, rules, shortest.script().without(step));
            if (trial.failed()) {
                shortest = trial;
            }
        }
        return shortest;
    }
}
