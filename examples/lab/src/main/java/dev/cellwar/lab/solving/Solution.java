package dev.cellwar.lab.solving;

import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bot;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * The value of a game, and a strategy for both seats that gets it. Many threads may share it.
 *
 * @param <M> a move
 * @param <V> a view
 */
public final class Solution<M, V> {
    private final SolvedGame<M, V> game;
    private final SolvedGame.Figures figures;

    Solution(SolvedGame<M, V> game, SolvedGame.Figures figures) {
        this.game = game;
        this.figures = figures;
    }

    /** Returns each seat's expected score under the strategy. The true value is within twice the exploitability. */
    public List<Double> values() {
        return figures.values();
    }

    /** Returns half the strategy's NashConv, found by best response. */
    public double exploitability() {
        return figures.exploitability();
    }

    /** Returns the exploitability of {@link #bot(long)}, which has only the present view. */
    public double exploitabilityWithoutMemory() {
        return figures.exploitabilityWithoutMemory();
    }

    /** Returns whether nothing is hidden, so that the game was solved exactly and not by iterations. */
    public boolean isExact() {
        return figures.iterations() == 0;
    }

    /** Returns the number of iterations of regret minimisation. */
    public int iterations() {
        return figures.iterations();
    }

    /** Returns the number of positions walked. */
    public int positions() {
        return game.graph().size();
    }

    /**
     * Returns the number of information sets. Where nothing is hidden and they are endless or too many to count, each
     * position with a seat to move counts as one.
     */
    public BigInteger informationSets() {
        return figures.informationSets();
    }

    /** Returns where the strategy decides: each information set or, where nothing is hidden, each position. */
    public Stream<InformationSet<M, V>> decisions() {
        return game.decisions();
    }

    /** Returns the strategy. Its weights add up to 1. */
    public Policy<M, V> policy() {
        return game.policy();
    }

    /**
     * Returns a bot that plays the strategy in one match, from whose log it recalls what its seat has seen, heard and
     * done. With a past that the walk did not meet, as after a departure, it plays as {@link #bot(long)} does.
     */
    public Bot<M, V> bot(Match<M, V> match, long seed) {
        return game.bot(match, seed);
    }

    /**
     * Returns a bot for any match, which has only its present observation. Where several information sets fit that,
     * it mixes their strategies, each as often as that set arises when both seats follow the solution.
     */
    public Bot<M, V> bot(long seed) {
        return game.bot(seed);
    }
}
