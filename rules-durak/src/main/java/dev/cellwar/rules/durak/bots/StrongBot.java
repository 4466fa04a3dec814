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

/**
 * Deals the unseen cards at random many times, and plays each of its moves out on the same deals.
 * Once no card is hidden it searches to the end.
 */
public final class StrongBot implements Bot<DurakMove, DurakView> {
    public static final int USUAL_GUESSES = 400;

    private static final int MOST_GUESSES = 10_000;
    private static final int POSITIONS_PER_GUESS = 500;
    private static final int ROUNDS = 4;
    private static final int WIN = 1;
    private static final int DRAW = 0;
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingInt(candidate -> -candidate.points);

    private final Chance random;
    private final int guesses;
    private final boolean throwInAfterTake;
    private final Function<DurakView, Guesser> guessers;

    public StrongBot(long seed, int guesses, boolean throwInAfterTake, Function<DurakView, Guesser> guessers) {
        if (guesses < 1 || guesses > MOST_GUESSES) {
            throw new BadInputException("strong takes from 1 to " + MOST_GUESSES + " guesses, not " + guesses);
        }
        this.random = Chance.seeded(seed);
        this.guesses = guesses;
        this.throwInAfterTake = throwInAfterTake;
        this.guessers = guessers;
    }

    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        List<DurakMove> moves = observation.moves();
        if (moves.size() == 1) {
            return moves.get(0);
        }
        DurakView view = observation.view();
        Guesser deals = guessers.apply(view);
        SearchState state = deals.next(random);
        List<Candidate> candidates = new ArrayList<>();
        for (MoveSet rest = state.legalMoves(); !rest.isEmpty(); ) {
            int move = rest.cheapest(state.trumps());
            candidates.add(new Candidate(move));
            rest = rest.without(move);
        }
        // A deck of one holds only the face-up card.
        return MoveSet.move(view.deckSize() <= 1 ? solve(state, candidates) : sample(deals, candidates));
    }

    /** Drops the worse half of the moves after each round, so that close calls get the most play-outs. */
    private int sample(Guesser deals, List<Candidate> all) {
        List<Candidate> candidates = all;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = round; i < guesses; i += ROUNDS) {
                score(deals.next(random), candidates);
            }
            candidates.sort(BEST_FIRST);
            candidates = new ArrayList<>(candidates.subList(0, Math.max(2, (candidates.size() + 1) / 2)));
        }
        return candidates.get(0).move;
    }

    private void score(SearchState state, List<Candidate> candidates) {
        Cancellation.check();
        for (Candidate candidate : candidates) {
            SearchState end = state.after(candidate.move, throwInAfterTake);
            while (!end.isOver()) {
                end = end.after(BasicBot.choose(end), throwInAfterTake);
            }
            candidate.points += end.result(state.mover());
        }
    }

    /**
     * Plays a forced win if it finds one. Otherwise it keeps to the moves that force a draw, if any
     * do, and among those left prefers one that a plain opponent would go wrong against.
     */
    private int solve(SearchState state, List<Candidate> candidates) {
        score(state, candidates);
        candidates.sort(BEST_FIRST);
        EndgameSearch perfect = endgame(state, false);
        for (Candidate candidate : candidates) {
            if (forces(perfect, state, candidate, WIN)) {
                return candidate.move;
            }
        }
        List<Candidate> safe = candidates.stream()
                .filter(candidate -> forces(perfect, state, candidate, DRAW))
                .toList();
        List<Candidate> left = safe.isEmpty() ? candidates : safe;
        EndgameSearch plain = endgame(state, true);
        for (int result = WIN; result >= DRAW; result--) {
            for (Candidate candidate : left) {
                if (forces(plain, state, candidate, result)) {
                    return candidate.move;
                }
            }
        }
        return left.get(0).move;
    }

    private EndgameSearch endgame(SearchState state, boolean againstBasic) {
        return new EndgameSearch(state.mover(), throwInAfterTake, againstBasic, (long) guesses * POSITIONS_PER_GUESS);
    }

    private boolean forces(EndgameSearch search, SearchState state, Candidate candidate, int result) {
        Cancellation.check();
        return search.forces(state.after(candidate.move, throwInAfterTake), result);
    }

    private static final class Candidate {
        final int move;
        int points;

        Candidate(int move) {
            this.move = move;
        }
    }
}
