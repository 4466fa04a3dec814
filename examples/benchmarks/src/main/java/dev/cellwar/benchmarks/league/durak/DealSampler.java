package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Plays each move out on the same guessed deals by a rule of thumb, and leaves the endgame to a bot that solves it. */
final class DealSampler implements Bot<DurakMove, DurakView> {
    private static final int ROUNDS = 4;
    /** The rule's own move starts this many wins ahead, so that noise alone does not overrule it. */
    private static final double HEAD_START = 3;

    private final Chance random;
    private final int guesses;
    private final Bot<DurakMove, DurakView> rule;
    private final Bot<DurakMove, DurakView> endgame;

    DealSampler(long seed, int guesses, Bot<DurakMove, DurakView> rule, Bot<DurakMove, DurakView> endgame) {
        this.random = Chance.seeded(seed);
        this.guesses = guesses;
        this.rule = rule;
        this.endgame = endgame;
    }

    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        List<DurakMove> moves = List.copyOf(observation.moves());
        if (moves.size() == 1 || observation.view().deckSize() <= 1) {
            return moves.size() == 1 ? moves.get(0) : endgame.choose(observation);
        }
        double[] points = new double[moves.size()];
        points[moves.indexOf(rule.choose(observation))] = HEAD_START;
        List<DurakMove> left = new ArrayList<>(moves);
        for (int round = 0; round < ROUNDS; round++) {
            for (int guess = round; guess < guesses; guess += ROUNDS) {
                int deal = random.below(Integer.MAX_VALUE);
                for (DurakMove move : left) {
                    points[moves.indexOf(move)] +=
                            score(observation.imagine(Chance.seeded(deal)), observation.seat(), move);
                }
            }
            left.sort(Comparator.comparingDouble(move -> -points[moves.indexOf(move)]));
            left = left.subList(0, Math.max(2, (left.size() + 1) / 2));
        }
        return left.get(0);
    }

    private double score(Match<DurakMove, DurakView> guess, Seat seat, DurakMove move) {
        guess.play(seat, move);
        return Bots.playOut(guess, List.of(rule, rule))
                .winner()
                .map(winner -> winner == seat ? 1.0 : 0.0)
                .orElse(0.5);
    }
}
