package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.solving.graph.ChanceWalk.Way;
import dev.cellwar.lab.solving.graph.Expander.Action;
import dev.cellwar.lab.solving.graph.Expander.Arrival;
import dev.cellwar.lab.solving.graph.Expander.Expansion;
import dev.cellwar.lab.solving.graph.PositionGraph.Label;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds positions breadth first. Threads expand a batch of them, and one thread then adds the results in order, so the
 * graph is the same however many there are.
 */
public final class GraphBuilder<S, M, V> {
    private static final int LARGEST_BATCH = 2048;
    private static final long WORK_PER_BATCH = 500_000;

    private record Waiting<S>(S state, Fingerprint fingerprint) {}

    private record Expanded<S, M, V>(Expansion<S, M, V> expansion, boolean isPartial) {}

    final RuleSet<S, M, V> rules;
    private final Purpose purpose;
    private final int horizon;
    private final Budget budget;
    private final PositionGraph<M, V> graph;

    final FingerprintIndex positions = new FingerprintIndex();
    private final ArrayDeque<Waiting<S>> waiting = new ArrayDeque<>();
    private final Map<Standing, Standing> standings = new HashMap<>();
    private final Map<Label, Label> labels = new HashMap<>();
    private final LongObjectHashMap<PositionGraph.Move<M>> moves = new LongObjectHashMap<>();
    private final LongObjectHashMap<V> views = new LongObjectHashMap<>();

    /** Kept only for the check, which disguises them. */
    final List<S> states = new ArrayList<>();

    private int depth;
    private int depthEnd;
    private int batch = 1;

    /** Positions at the horizon, a number of moves, are looked at but not played on from. */
    public GraphBuilder(RuleSet<S, M, V> rules, Purpose purpose, int horizon, Budget budget) {
        this.rules = rules;
        this.purpose = purpose;
        this.horizon = horizon;
        this.budget = budget;
        graph = new PositionGraph<>(rules);
    }

    public PositionGraph<M, V> graph() {
        return graph;
    }

    private int found() {
        return graph.found();
    }

    /** Returns the number of moves within which every position has been found, or -1 if not even the set-up has. */
    public int depthFound() {
        return depthEnd == 0 ? -1 : depth;
    }

    /** Returns whether the walk has grown past some positions, or the work that they stand for. */
    public boolean hasPassed(long positions) {
        return found() > positions || budget.spent() > new Budget(positions).work();
    }

    /**
     * Expands some more positions, and returns false once there are none.
     *
     * @throws Budget.Exceeded if the game is too large; the graph then holds the positions up to {@link #depthFound}
     */
    public boolean advance(Workers workers) {
        if (found() == 0) {
            Expander<S, M, V> expander = newExpander();
            add(blaming(expander::setUp, () -> "in the set-up"));
            graph.isPartial = expander.isPartial;
            depthEnd = found();
        } else {
            expandBatch(workers);
        }
        if (found() > budget.positions()) {
            throw new Budget.Exceeded("it has more positions than that");
        }
        if (graph.size() == depthEnd && !waiting.isEmpty()) {
            depth++;
            depthEnd = found();
        }
        return !waiting.isEmpty();
    }

    private void expandBatch(Workers workers) {
        Budget.checkMemory();
        int first = graph.size();
        List<Waiting<S>> taken = Stream.generate(waiting::remove)
                .limit(Math.min(batch, depthEnd - first))
                .toList();
        long spentBefore = budget.spent();
        List<Expanded<S, M, V>> results = workers.map(taken.size(), index -> {
            Expander<S, M, V> expander = newExpander();
            Waiting<S> next = taken.get(index);
            Expansion<S, M, V> expansion = blaming(
                    () -> expander.expand(next.state, next.fingerprint, depth == horizon),
                    () -> graph.describeWayTo(first + index));
            return new Expanded<>(expansion, expander.isPartial);
        });
        for (Expanded<S, M, V> result : results) {
            add(result.expansion);
            graph.isPartial |= result.isPartial;
        }
        long fitting = WORK_PER_BATCH * taken.size() / Math.max(1, budget.spent() - spentBefore);
        batch = (int) Math.max(1, Math.min(Math.min(LARGEST_BATCH, 2L * batch), fitting));
    }

    private Expander<S, M, V> newExpander() {
        return new Expander<>(rules, purpose, graph.newHasher(), budget);
    }

    private <T> T blaming(Supplier<T> asking, Supplier<String> where) {
        try {
            return asking.get();
        } catch (Budget.Exceeded | UnlistedMoves | CancellationException e) {
            throw e;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            // The set-up may find that the user's options cannot be played.
            if (e instanceof BadInputException bad && found() == 0 && rules instanceof Configurable) {
                throw bad;
            }
            throw new PluginException(
                    "rule set " + rules.id() + " (" + rules.getClass().getName() + "), " + where.get() + ",", e);
        }
    }

    private void add(Expansion<S, M, V> expansion) {
        graph.standings.add(standings.computeIfAbsent(expansion.standing, same -> same));
        graph.sights.add(expansion.sights);
        if (purpose.isSolving()) {
            graph.viewKeys.add(expansion.viewKey);
            graph.botKeys.add(expansion.botKey);
            for (int seat = 0; seat < graph.seats; seat++) {
                graph.views.add(
                        expansion.standing.isOver() ? null : shared(expansion.views.get(seat), expansion.sights[seat]));
            }
        }
        expansion.actions.forEach(this::add);
        graph.firstActions.add(graph.moves.size());
    }

    /** Where there are secrets, many positions look alike. */
    private V shared(V view, long sight) {
        if (rules instanceof OpenRuleSet) {
            return view;
        }
        views.putIfAbsent(sight, view);
        return views.get(sight);
    }

    private void add(Action<S, M> action) {
        long key = action.moveHash() + action.seat().index();
        if (!moves.containsKey(key)) {
            moves.put(key, new PositionGraph.Move<>(action.seat(), action.move(), action.moveHash()));
        }
        graph.moves.add(moves.get(key));
        for (Way<Arrival<S>> way : action.ways()) {
            Label label = new Label(
                    way.probability(),
                    way.result().heard,
                    purpose.isSolving() ? way.result().events : List.of(),
                    purpose == Purpose.CHECK ? way.drawList() : List.of());
            graph.targets.add(numberOf(way.result()));
            graph.labels.add(labels.computeIfAbsent(label, same -> same));
        }
        graph.firstEdges.add(graph.targets.size());
    }

    private int numberOf(Arrival<S> arrival) {
        int position = positions.add(arrival.fingerprint);
        if (position == graph.found()) {
            graph.firstArrivals.add(graph.targets.size());
            waiting.add(new Waiting<>(arrival.state, arrival.fingerprint));
            if (purpose == Purpose.CHECK) {
                states.add(arrival.state);
            }
        }
        return position;
    }
}
