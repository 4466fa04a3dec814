package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Guesses the other hand from how it has been played, and tries each of its own moves on the same guesses. Once no card
 * is hidden it searches to the end.
 */
public final class StrongBot implements Bot<DurakMove, DurakView> {
    public static final int USUAL_GUESSES = 200;

    private static final int MOST_GUESSES = 10_000;
    private static final int POSITIONS_PER_GUESS = 1000;
    private static final int BOUTS_AHEAD = 2;
    /** A won play-out is one point. The policy's opinion counts too, since a few play-outs are mostly luck. */
    private static final double POINTS_PER_RATING = 0.25;
    /** A move may trail by this many points, and by so much more for the root of the number of guesses. */
    private static final double LEEWAY = 3;

    private static final double LUCK = 0.3;
    private static final int WIN = 1;
    private static final int DRAW = 0;
    private static final Comparator<Candidate> BEST_FIRST = (a, b) -> Double.compare(b.points, a.points);

    private final Chance random;
    private final int guesses;
    private final boolean throwInAfterTake;
    private final Function<DurakView, Guesser> guessers;
    private final Policy policy = new Policy(Weights.POLICY);
    private final PlayOut playOut;
    private final HandReader reader;

    public StrongBot(long seed, int guesses, boolean throwInAfterTake, Function<DurakView, Guesser> guessers) {
        if (guesses < 1 || guesses > MOST_GUESSES) {
            throw new BadInputException("strong takes from 1 to " + MOST_GUESSES + " guesses, not " + guesses);
        }
        this.random = Chance.seeded(seed);
        this.guesses = guesses;
        this.throwInAfterTake = throwInAfterTake;
        this.guessers = guessers;
        this.playOut = new PlayOut(policy, new Evaluator(Weights.EVALUATOR), throwInAfterTake, BOUTS_AHEAD);
        this.reader = new HandReader(guesses, policy, random);
    }

    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        DurakView view = observation.view();
        Guesser deals = guessers.apply(view);
        SearchState state = deals.next(random);
        List<Candidate> candidates = candidates(state);
        int move = candidates.get(0).move;
        // A deck of one holds only the face-up card.
        if (view.deckSize() <= 1) {
            return MoveSet.move(candidates.size() == 1 ? move : solve(state, candidates));
        }
        SeenBout bout = SeenBout.of(view, deals, throwInAfterTake);
        HandOdds odds = reader.oddsBefore(bout);
        if (candidates.size() > 1) {
            move = sample(new LikelyHands(bout, odds, guesses, policy, random)::next, candidates);
        }
        reader.remember(bout, odds, move);
        return MoveSet.move(move);
    }

    /** Returns the legal moves, with the policy's favourite first. */
    private List<Candidate> candidates(SearchState state) {
        float[] ratings = policy.ratings(state);
        List<Candidate> candidates = new ArrayList<>();
        for (MoveSet rest = state.legalMoves(); !rest.isEmpty(); ) {
            int move = rest.cheapest(state.trumps());
            candidates.add(new Candidate(move, POINTS_PER_RATING * ratings[move]));
            rest = rest.without(move);
        }
        candidates.sort(BEST_FIRST);
        return candidates;
    }

    /** Drops each move that falls further behind than luck explains, so that only close calls take every guess. */
    private int sample(Supplier<SearchState> deals, List<Candidate> candidates) {
        for (int made = 1; made <= guesses && candidates.size() > 1; made++) {
            score(deals.get(), candidates);
            candidates.sort(BEST_FIRST);
            double least = candidates.get(0).points - LEEWAY - LUCK * Math.sqrt(made);
            candidates.removeIf(candidate -> candidate.points < least);
        }
        return candidates.get(0).move;
    }

    private void score(SearchState state, List<Candidate> candidates) {
        Cancellation.check();
        int luck = random.below(Integer.MAX_VALUE);
        for (Candidate candidate : candidates) {
            candidate.points += playOut.score(state, candidate.move, Chance.seeded(luck));
        }
    }

    /**
     * Plays a forced win if it finds one. Otherwise it keeps to the moves that force a draw, if any
     * do, and among those left picks the one that does best against a player who can go wrong.
     */
    private int solve(SearchState state, List<Candidate> candidates) {
        EndgameSearch search = new EndgameSearch(state.mover(), throwInAfterTake, (long) guesses * POSITIONS_PER_GUESS);
        for (Candidate candidate : candidates) {
            if (forces(search, state, candidate, WIN)) {
                return candidate.move;
            }
        }
        List<Candidate> safe = new ArrayList<>(candidates);
        safe.removeIf(candidate -> !forces(search, state, candidate, DRAW));
        return sample(() -> state, safe.isEmpty() ? candidates : safe);
    }

    private boolean forces(EndgameSearch search, SearchState state, Candidate candidate, int result) {
        return search.forces(state.after(candidate.move, throwInAfterTake), result);
    }

    private static final class Candidate {
        final int move;
        double points;

        Candidate(int move, double points) {
            this.move = move;
            this.points = points;
        }
    }
}
