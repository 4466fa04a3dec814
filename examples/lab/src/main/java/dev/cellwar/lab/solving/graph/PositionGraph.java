package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's positions, numbered in the order in which they were found. A position has actions, which are its moves
 * or a step, and an action has an edge for each way in which chance can take it. The set-up is an action of no position.
 */
public final class PositionGraph<M, V> {
    public static final int SET_UP = 0;
    /** In place of a position or an edge, before the set-up. */
    public static final int NONE = -1;

    /** What edges have in common is kept once. */
    static final class Label {
        final double probability;
        final long[] heard;
        final List<Event> events;
        final List<Integer> draws;

        Label(double probability, long[] heard, List<Event> events, List<Integer> draws) {
            this.probability = probability;
            this.heard = heard;
            this.events = events;
            this.draws = draws;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Label same
                    && probability == same.probability
                    && Arrays.equals(heard, same.heard)
                    && draws.equals(same.draws);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * Double.hashCode(probability) + Arrays.hashCode(heard)) + draws.hashCode();
        }
    }

    record Move<M>(Seat seat, @Nullable M move, long hash) {}

    final RuleSet<?, M, V> rules;
    final int seats;
    final Hasher hasher = new Hasher();

    final List<Standing> standings = new ArrayList<>();
    final LongArrayList sights = new LongArrayList();
    final List<@Nullable V> views = new ArrayList<>();
    final LongArrayList viewKeys = new LongArrayList();
    final LongArrayList botKeys = new LongArrayList();
    final IntArrayList firstArrivals = new IntArrayList();
    final IntArrayList firstActions = IntArrayList.from(SET_UP + 1);

    final List<Move<M>> moves = new ArrayList<>();
    final IntArrayList firstEdges = IntArrayList.from(0);

    final IntArrayList targets = new IntArrayList();
    final List<Label> labels = new ArrayList<>();

    boolean isPartial;

    PositionGraph(RuleSet<?, M, V> rules) {
        this.rules = rules;
        seats = rules.seats();
    }

    public RuleSet<?, M, V> rules() {
        return rules;
    }

    /** Returns a hasher whose results can be compared with this graph's. */
    public Hasher newHasher() {
        return hasher.sibling();
    }

    /** Returns the number of positions that have been looked at. */
    public int size() {
        return standings.size();
    }

    /** Returns the number of positions found, which is more until the walk has ended. */
    public int found() {
        return firstArrivals.size();
    }

    /** Returns whether moves or draws were left out: unlisted ones, or the tail of endless draws. */
    public boolean isPartial() {
        return isPartial;
    }

    public Standing standing(int position) {
        return standings.get(position);
    }

    /** Returns a hash of all that a seat sees. */
    public long sight(int position, Seat seat) {
        return sights.get(position * seats + seat.index());
    }

    public V view(int position, Seat seat) {
        return Objects.requireNonNull(views.get(position * seats + seat.index()));
    }

    /** Returns a hash of the mover's view and moves. */
    public long viewKey(int position) {
        return viewKeys.get(position);
    }

    /** Returns what {@link BotKeys#of} makes of the mover's observation. */
    public long botKey(int position) {
        return botKeys.get(position);
    }

    public int firstAction(int position) {
        return position == NONE ? SET_UP : firstActions.get(position);
    }

    public int endAction(int position) {
        return firstActions.get(position + 1);
    }

    /** Returns who takes an action, or null for a step or the set-up. */
    public @Nullable Seat actor(int action) {
        return moves.get(action).move == null ? null : moves.get(action).seat;
    }

    public M move(int action) {
        return Objects.requireNonNull(moves.get(action).move);
    }

    /** Returns each move that is legal somewhere, in the order in which they were found. */
    public Stream<M> allMoves() {
        return moves.stream().map(Move::move).filter(Objects::nonNull).distinct();
    }

    public int edges() {
        return targets.size();
    }

    public List<M> moves(int position) {
        return IntStream.range(firstAction(position), endAction(position))
                .mapToObj(this::move)
                .toList();
    }

    public int firstEdge(int action) {
        return firstEdges.get(action);
    }

    public int endEdge(int action) {
        return firstEdges.get(action + 1);
    }

    /** Returns the first edge of any of a position's actions. */
    public int firstEdgeFrom(int position) {
        return firstEdge(firstAction(position));
    }

    public int endEdgeFrom(int position) {
        return firstEdge(endAction(position));
    }

    public int target(int edge) {
        return targets.get(edge);
    }

    public double probability(int edge) {
        return labels.get(edge).probability;
    }

    /** Returns a hash of the events that a seat hears along an edge, which is 0 for none. */
    public long heard(int edge, Seat seat) {
        return labels.get(edge).heard[seat.index()];
    }

    public List<Record> facts(int edge, Seat seat) {
        return labels.get(edge).events.stream()
                .filter(event -> event.audience().contains(seat))
                .map(Event::fact)
                .toList();
    }

    /** Returns a hash of what a seat does, hears and then sees along an edge, or 0 if it notices nothing. */
    public long news(int position, int action, int edge, Seat seat) {
        long done = actor(action) == seat ? moves.get(action).hash : 0;
        long sight = sight(target(edge), seat);
        if (done == 0 && heard(edge, seat) == 0 && position != NONE && sight == sight(position, seat)) {
            return 0;
        }
        return Hasher.combine(Hasher.combine(done, heard(edge, seat)), sight);
    }

    /** Returns the last edge of a shortest way to a position. */
    public int firstArrival(int position) {
        return firstArrivals.get(position);
    }

    public int actionOf(int edge) {
        return lastAtMost(firstEdges, edge);
    }

    /** Returns the position that an edge leaves, or {@link #NONE}. */
    public int sourceOf(int edge) {
        return lastAtMost(firstActions, actionOf(edge));
    }

    private static int lastAtMost(IntArrayList rising, int value) {
        int low = -1;
        for (int high = rising.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (rising.get(middle) <= value) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Returns an edge as a line of a match's log. Only a graph made to be checked has the draws. */
    public Entry<M> entry(int edge) {
        int action = actionOf(edge);
        List<Integer> draws = labels.get(edge).draws;
        Seat actor = actor(action);
        if (actor != null) {
            return new Entry.Played<>(actor, move(action), draws);
        }
        return action == SET_UP ? new Entry.Started<>(draws) : new Entry.Stepped<>(draws);
    }

    /** Returns a shortest log that ends with an edge. */
    public List<Entry<M>> logThrough(int lastEdge) {
        List<Entry<M>> log = new ArrayList<>();
        for (int edge = lastEdge; edge != NONE; ) {
            log.add(entry(edge));
            int source = sourceOf(edge);
            edge = source == NONE ? NONE : firstArrival(source);
        }
        Collections.reverse(log);
        return log;
    }

    /** Returns a shortest log that leads to a position. */
    public List<Entry<M>> logTo(int position) {
        return logThrough(firstArrival(position));
    }

    /** Names the moves of a shortest way to a position, for an error. */
    public String describeWayTo(int position) {
        String played = logTo(position).stream()
                .skip(1)
                .map(entry -> entry instanceof Entry.Played<M> move ? move.seat() + ": " + move.move() : "a step")
                .collect(Collectors.joining(", "));
        return played.isEmpty() ? "after the set-up" : "after the moves " + played;
    }
}
