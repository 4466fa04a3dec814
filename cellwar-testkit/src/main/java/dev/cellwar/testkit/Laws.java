package dev.cellwar.testkit;

import dev.cellwar.core.RuleSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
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
    private final Consumer<String> notes;

    private Laws(List<RuleSet<?, ?, ?>> variants, int games, int longestGame, long seed, Consumer<String> notes) {
        if (variants.isEmpty() || games < 1 || longestGame < 1) {
            throw new IllegalArgumentException("the laws need a rule set, a game and a move");
        }
        this.variants = variants;
        this.games = games;
        this.longestGame = longestGame;
        this.seed = seed;
        this.notes = notes;
    }

    /** Checks a rule set under one set of options or several, on 24 games a law of up to 250 moves. */
    public static Laws of(RuleSet<?, ?, ?>... variants) {
        return new Laws(List.of(variants), Math.max(24, 2 * variants.length), 250, 1, note -> {});
    }

    /** Sets the number of games a law, which the variants share. */
    public Laws games(int games) {
        return new Laws(variants, games, longestGame, seed, notes);
    }

    /** Sets the most moves in one game. */
    public Laws longestGame(int moves) {
        return new Laws(variants, games, moves, seed, notes);
    }

    /** Sets the seed from which the games are generated. */
    public Laws seed(long seed) {
        return new Laws(variants, games, longestGame, seed, notes);
    }

    /**
     * Sets who hears what Discreet covered, once it holds for a game with secrets: a line with the parts of the state that {@code
     * secrets} varied, and a line with the rest. A secret among the rest has not been checked.
     */
    public Laws notes(Consumer<String> notes) {
        return new Laws(variants, games, longestGame, seed, notes);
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
        Coverage coverage = new Coverage();
        Encoders encoders = new Encoders();
        for (int game = 0; game < games; game++) {
            Shrinkable<Script> script = scripts.next(random);
            Trial<?, ?> trial =
                    Trial.run(law, variants.get(game % variants.size()), script.value(), seed, coverage, encoders);
            if (trial.failed()) {
                throw shrink(script, trial).violation();
            }
        }
        if (law == Law.DISCREET) {
            conclude(coverage);
        }
    }

    private void conclude(Coverage coverage) {
        if (variants.stream()
                .limit(games)
                .allMatch(rules -> rules.seats() == 0 || rules.secrets().isNone())) {
            return;
        }
        if (!coverage.hasVaried()) {
            throw new LawViolation(
                    Law.DISCREET,
                    Law.DISCREET + " is broken by " + variants.get(0).id()
                            + ": its secrets() never changed a state, so nothing was"
                            + " checked; return Secrets.none() if it has no secrets",
                    null);
        }
        Optional<LawViolation> gap = coverage.openGap();
        if (gap.isPresent()) {
            throw gap.get();
        }
        coverage.describe().forEach(notes);
    }

    /** Follows jqwik's smaller scripts for as long as they fail, and keeps the failure with the fewest moves. */
    private static Trial<?, ?> shrink(Shrinkable<Script> failing, Trial<?, ?> first) {
        Trial<?, ?> shortest = first;
        Iterator<Shrinkable<Script>> smaller =
                failing.shrink().limit(SHRINKING_TRIES).toList().iterator();
        for (int tries = SHRINKING_TRIES; tries > 0 && smaller.hasNext() && shortest.length() > 0; tries--) {
            Shrinkable<Script> script = smaller.next();
            Trial<?, ?> trial = first.with(script.value().cut(shortest.length()));
            if (trial.failed()) {
                shortest = trial;
                smaller = script.shrink().limit(tries).toList().iterator();
            }
        }
        return dropSteps(shortest);
    }

    /** Leaves out one step at a time, which shortens failures that jqwik's cuts from the ends do not. */
    private static Trial<?, ?> dropSteps(Trial<?, ?> first) {
        Trial<?, ?> shortest = first;
        for (int step = first.length() - 1; step >= 0; step = Math.min(step, shortest.length()) - 1) {
            Trial<?, ?> trial = first.with(shortest.script().without(step));
            if (trial.failed()) {
                shortest = trial;
            }
        }
        return shortest;
    }
}
