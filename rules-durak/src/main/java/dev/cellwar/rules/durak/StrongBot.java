package dev.cellwar.rules.durak;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Deals the unseen cards at random many times, and plays each of its moves out on the same deals.
 * Once no card is hidden it searches to the end.
 */
final class StrongBot implements Bot<DurakMove, DurakView> {
    static final int USUAL_GUESSES = 400;

    private static final int MOST_GUESSES = 10_000;
    private static final int POSITIONS_PER_GUESS = 500;
    private static final int ROUNDS = 4;
    private static final int WIN = 1;
    private static final int DRAW = 0;
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingInt(candidate -> -candidate.points);

    private final Chance random;
    private final int guesses;
    private final boolean throwInAfterTake;

    StrongBot(long seed, int guesses, boolean throwInAfterTake) {
        if (guesses < 1 || guesses > MOST_GUESSES) {
            throw new BadInputException("strong takes from 1 to " + MOST_GUESSES + " guesses, not " + guesses);
        }
        this.random = Chance.seeded(seed);
        this.guesses = guesses;
        this.throwInAfterTake = throwInAfterTake;
    }

    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        List<DurakMove> moves = observation.moves();
        if (moves.size() == 1) {
            return moves.get(0);
        }
        DurakView view = observation.view();
        Guesses deals = new Guesses(view);
        DurakState state = deals.next(random);
        List<Candidate> candidates = new ArrayList<>();
        for (long rest = state.choices(); rest != 0; ) {
            int choice = Choices.cheapest(rest, state.bout().deal().trumps());
            candidates.add(new Candidate(choice));
            rest &= ~(1L << choice);
        }
        // A deck of one holds only the face-up card.
        return Choices.move(view.deckSize() <= 1 ? solve(state, candidates) : sample(deals, candidates));
    }

    /** Drops the worse half of the moves after each round, so that close calls get the most play-outs. */
    private int sample(Guesses deals, List<Candidate> all) {
        List<Candidate> candidates = all;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = round; i < guesses; i += ROUNDS) {
                score(deals.next(random), candidates);
            }
            candidates.sort(BEST_FIRST);
            candidates = new ArrayList<>(candidates.subList(0, Math.max(2, (candidates.size() + 1) / 2)));
        }
        return candidates.get(0).choice;
    }

    private void score(DurakState state, List<Candidate> candidates) {
        for (Candidate candidate : candidates) {
            DurakState end = state.after(candidate.choice, throwInAfterTake);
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
    private int solve(DurakState state, List<Candidate> candidates) {
        score(state, candidates);
        candidates.sort(BEST_FIRST);
        Endgame perfect = endgame(state, false);
        for (Candidate candidate : candidates) {
            if (forces(perfect, state, candidate, WIN)) {
                return candidate.choice;
            }
        }
        List<Candidate> safe = candidates.stream()
                .filter(candidate -> forces(perfect, state, candidate, DRAW))
                .toList();
        List<Candidate> left = safe.isEmpty() ? candidates : safe;
        Endgame plain = endgame(state, true);
        for (int result = WIN; result >= DRAW; result--) {
            for (Candidate candidate : left) {
                if (forces(plain, state, candidate, result)) {
                    return candidate.choice;
                }
            }
        }
        return left.get(0).choice;
    }

    private Endgame endgame(DurakState state, boolean againstBasic) {
        return new Endgame(state.mover(), throwInAfterTake, againstBasic, (long) guesses * POSITIONS_PER_GUESS);
    }

    private boolean forces(Endgame search, DurakState state, Candidate candidate, int result) {
        return search.forces(state.after(candidate.choice, throwInAfterTake), result);
    }

    private static final class Candidate {
        final int choice;
        int points;

        Candidate(int choice) {
            this.choice = choice;
        }
    }
}
