package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.Context;
import dev.cellwar.core.Event;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Stepping;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.world.World;
import dev.cellwar.lab.solving.graph.ChanceWalk.Way;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Asks the rules what one position looks like and where it leads. One thread uses it at a time. */
final class Expander<S, M, V> {
    /** A state that was arrived at, with a hash of what each seat heard on the way, which is 0 for nothing. */
    static final class Arrival<S> {
        final S state;
        final Fingerprint fingerprint;
        final List<Event> events;
        final long[] heard;

        Arrival(S state, Fingerprint fingerprint, List<Event> events, long[] heard) {
            this.state = state;
            this.fingerprint = fingerprint;
            this.events = events;
            this.heard = heard;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Arrival<?> same
                    && fingerprint.equals(same.fingerprint)
                    && Arrays.equals(heard, same.heard);
        }

        @Override
        public int hashCode() {
            return 31 * fingerprint.hashCode() + Arrays.hashCode(heard);
        }
    }

    /** A move, or without one a step or the set-up, with each way in which it can go. */
    record Action<S, M>(Seat seat, @Nullable M move, long moveHash, List<Way<Arrival<S>>> ways) {}

    /** All that the graph keeps of a position. */
    static final class Expansion<S, M, V> {
        final Standing standing;
        final List<V> views = new ArrayList<>();
        final long[] sights;
        final List<Action<S, M>> actions = new ArrayList<>();
        long viewKey;
        long botKey;

        Expansion(Standing standing, int seats) {
            this.standing = standing;
            sights = new long[seats];
        }
    }

    private final RuleSet<S, M, V> rules;
    private final Purpose purpose;
    private final Hasher hasher;
    private final Budget budget;
    private final List<Seat> seats;

    /** Whether a move or a draw was left out. */
    boolean isPartial;

    Expander(RuleSet<S, M, V> rules, Purpose purpose, Hasher hasher, Budget budget) {
        this.rules = rules;
        this.purpose = purpose;
        this.hasher = hasher;
        this.budget = budget;
        seats = Seat.first(rules.seats());
    }

    Action<S, M> setUp() {
        return new Action<>(Seat.FIRST, null, 0, walk(rules::start));
    }

    /** Describes a position, and unless it is at the horizon, walks its moves. */
    Expansion<S, M, V> expand(S state, Fingerprint fingerprint, boolean isHorizon) {
        Standing standing = Standing.of(rules, state);
        Expansion<S, M, V> expansion = new Expansion<>(standing, seats.size());
        // Nobody decides anything after the end, so only the check needs to know how it looks.
        if (standing.isOver() && purpose != Purpose.CHECK) {
            return expansion;
        }
        long standingHash =
                hasher.hash(standing.isOver() ? standing : (long) standing.round() << Seat.MAX | standing.actingBits());
        for (Seat seat : seats) {
            V view = rules.view(state, seat);
            long viewHash = isItself(view, state) ? fingerprint.high() : hasher.hash(view);
            expansion.views.add(view);
            expansion.sights[seat.index()] = Hasher.combine(standingHash, viewHash);
            if (!standing.acting().contains(seat)) {
                continue;
            }
            List<M> moves = movesOf(state, seat);
            long[] moveHashes = moves.stream().mapToLong(hasher::hash).toArray();
            long viewKey = BotKeys.ofView(seat, viewHash, moveHashes);
            // The check must find legal moves that tell a secret, so there they are not part of what is seen.
            if (purpose != Purpose.CHECK) {
                expansion.sights[seat.index()] = Hasher.combine(standingHash, viewKey);
            }
            if (purpose.isSolving() && seat == standing.mover()) {
                expansion.viewKey = viewKey;
                expansion.botKey =
                        BotKeys.ofState(rules, () -> Json.tree(state), hasher).orElse(viewKey);
            }
            if (!isHorizon && (!purpose.isSolving() || seat == standing.mover())) {
                addMoves(expansion, state, seat, moves, moveHashes);
            }
        }
        if (!isHorizon && !standing.isOver() && standing.acting().isEmpty() && rules instanceof Stepping) {
            expansion.actions.add(
                    new Action<>(Seat.FIRST, null, 0, walk(context -> step(rules, copy(state), context))));
        }
        budget.spend(hasher.takeWords());
        return expansion;
    }

    @SuppressWarnings("ReferenceEquality") // It only saves hashing a state twice.
    private static boolean isItself(Object view, Object state) {
        return view == state;
    }

    private List<M> movesOf(S state, Seat seat) {
        if (!rules.listsAllMoves(state, seat)) {
            if (purpose != Purpose.COUNT) {
                throw new UnlistedMoves(rules, seat);
            }
            isPartial = true;
        }
        List<M> moves = rules.moves(state, seat);
        if (moves.size() > budget.work() / 16) {
            throw new Budget.Exceeded("one position has " + Budget.count(moves.size()) + " moves");
        }
        return List.copyOf(moves);
    }

    private void addMoves(Expansion<S, M, V> expansion, S state, Seat seat, List<M> moves, long[] hashes) {
        for (int index = 0; index < moves.size(); index++) {
            M move = moves.get(index);
            // The Legal law reports a listed move that is refused.
            if (purpose == Purpose.CHECK && rules.check(state, seat, move) != null) {
                continue;
            }
            var action = new Action<>(
                    seat, move, hashes[index], walk(context -> rules.apply(copy(state), seat, move, context)));
            if (purpose == Purpose.SOLVE_TAKING_WINS && winsOnTheSpot(action)) {
                expansion.actions.clear();
                expansion.actions.add(action);
                return;
            }
            expansion.actions.add(action);
        }
    }

    private boolean winsOnTheSpot(Action<S, M> action) {
        for (Way<Arrival<S>> way : action.ways) {
            S state = way.result().state;
            if (rules.status(state).outcome().isEmpty()
                    || Standing.of(rules, state).score(action.seat)
                            < Scores.range(rules).highest()) {
                return false;
            }
        }
        return true;
    }

    private List<Way<Arrival<S>>> walk(Function<Context, S> change) {
        ChanceWalk<Arrival<S>> walk =
                new ChanceWalk<>(context -> arrive(change.apply(context), context.events), hasher, budget);
        List<Way<Arrival<S>>> ways = walk.ways();
        isPartial |= walk.wasCut();
        return ways;
    }

    private Arrival<S> arrive(S state, List<Event> events) {
        long[] heard = new long[seats.size()];
        for (Event event : events) {
            long fact = hasher.hash(event.fact());
            for (Seat seat : seats) {
                if (event.audience().contains(seat)) {
                    heard[seat.index()] = Hasher.combine(heard[seat.index()], fact);
                }
            }
        }
        return new Arrival<>(state, hasher.fingerprint(state), events, heard);
    }

    @SuppressWarnings("unchecked") // A copy of a world has its type.
    static <S> S copy(S state) {
        return state instanceof World<?> world ? (S) world.copy() : state;
    }

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    private static <S> S step(RuleSet<S, ?, ?> rules, S state, Context context) {
        return ((Stepping<S>) rules).step(state, context);
    }
}
