package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.bots.Evaluator;
import dev.cellwar.rules.durak.bots.Inputs;
import dev.cellwar.rules.durak.bots.PlayOut;
import dev.cellwar.rules.durak.bots.Policy;
import dev.cellwar.rules.durak.bots.SearchState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Learns the two networks of {@code strong} from nothing, by self-play without search. The evaluator learns by
 * temporal differences, and the policy by its gradient, from a short play-out of each move.
 */
public final class DurakTuner {
    private static final long SEED = 1;
    private static final int DEALS = 800_000;
    private static final int DEALS_PER_STEP = 32;
    private static final int CHOICES_PER_LESSON = 5;
    private static final int CHOICES_PER_BLUNDER = 40;
    private static final float FIRST_RATE = 0.008f;
    /** How much of a bout's target comes from the bouts after the next. */
    private static final float LAMBDA = 0.6f;
    /** The reward for variety keeps moves that are nearly as good in play. */
    private static final float FIRST_VARIETY = 0.02f;

    private static final float LAST_VARIETY = 0.005f;

    private final Durak rules = new Durak();
    private final Chance random;
    private final NetworkTuner policyTuner;
    private final NetworkTuner evaluatorTuner;
    private final Policy policy;
    private final Evaluator evaluator;
    private final PlayOut playOut;

    DurakTuner(long seed) {
        random = Chance.seeded(seed);
        policyTuner = new NetworkTuner(Policy.FEATURES, random);
        evaluatorTuner = new NetworkTuner(Evaluator.FEATURES, random);
        policy = new Policy(policyTuner.network());
        evaluator = new Evaluator(evaluatorTuner.network());
        playOut = new PlayOut(policy, evaluator, true, 1);
    }

    /** Prints the constants for the rule set's class {@code Weights}, then a best response to the bot as it is built. */
    public static void tune() {
        System.out.print(new DurakTuner(SEED).learn(DEALS));
        double[] response = BestResponse.search(DurakLeague.league(), DurakLeague.THRIFTY);
        System.out.println("\nBest response: " + Arrays.toString(response));
    }

    String learn(int deals) {
        for (int deal = 1; deal <= deals; deal++) {
            float left = 1 - deal / (float) deals;
            playDeal(LAST_VARIETY + (FIRST_VARIETY - LAST_VARIETY) * left * left * left);
            if (deal % DEALS_PER_STEP == 0) {
                policyTuner.step(FIRST_RATE * left);
                evaluatorTuner.step(FIRST_RATE * left / 2);
            }
        }
        return constant("POLICY_TEXT", policyTuner) + "\n" + constant("EVALUATOR_TEXT", evaluatorTuner);
    }

    private static String constant(String name, NetworkTuner tuner) {
        return "    private static final String " + name + " = \"\"\"\n" + (tuner.text() + "\"\"\";").indent(12);
    }

    private void playDeal(float variety) {
        var match = Match.start(rules, random.below(Integer.MAX_VALUE));
        SearchState state = rules.resample(match.observe(Seat.FIRST).view(), Seat.FIRST, random);
        List<SearchState> openings = new ArrayList<>();
        List<Boolean> blundered = new ArrayList<>();
        while (!state.isOver()) {
            if (state.tableCards().isEmpty()) {
                openings.add(state);
                blundered.add(false);
            }
            int[] moves = moves(state);
            if (moves.length > 1 && random.below(CHOICES_PER_LESSON) == 0) {
                teachPolicy(state, moves, variety);
            }
            // A search asks about bad moves too, so the evaluator has to see where they lead.
            boolean blunders = moves.length > 1 && random.below(CHOICES_PER_BLUNDER) == 0;
            if (blunders) {
                blundered.set(blundered.size() - 1, true);
            }
            state = state.after(blunders ? moves[random.below(moves.length)] : policy.choose(state, random), true);
        }
        teachEvaluator(openings, blundered, (state.result(Seat.FIRST) + 1) / 2f);
    }

    private static int[] moves(SearchState state) {
        long rest = state.legalMoves().bits();
        int[] moves = new int[Long.bitCount(rest)];
        for (int i = 0; i < moves.length; i++, rest &= rest - 1) {
            moves[i] = Long.numberOfTrailingZeros(rest);
        }
        return moves;
    }

    private void teachPolicy(SearchState state, int[] moves, float variety) {
        float[] chances = policy.chances(state, 1).clone();
        float[] worth = new float[moves.length];
        float mean = 0;
        long luck = random.below(Integer.MAX_VALUE);
        for (int i = 0; i < moves.length; i++) {
            float surprise = (float) -StrictMath.log(chances[moves[i]] + 1e-9);
            worth[i] = playOut.score(state, moves[i], Chance.seeded(luck)) + variety * surprise;
            mean += chances[moves[i]] * worth[i];
        }
        Inputs position = policy.describe(state);
        for (int i = 0; i < moves.length; i++) {
            policyTuner.learn(chances[moves[i]] * (worth[i] - mean), position, policy.describe(state, moves[i]));
        }
    }

    private void teachEvaluator(List<SearchState> openings, List<Boolean> blundered, float firstSeatsScore) {
        float target = firstSeatsScore;
        for (int bout = openings.size() - 1; bout >= 0; bout--) {
            SearchState opening = openings.get(bout);
            boolean first = opening.mover() == Seat.FIRST;
            float score = evaluator.score(opening);
            float guess = first ? score : 1 - score;
            if (blundered.get(bout)) {
                target = guess;
            } else {
                evaluatorTuner.learn(first ? target - guess : guess - target, evaluator.describe(opening));
                target = LAMBDA * target + (1 - LAMBDA) * guess;
            }
        }
    }
}
