package dev.cellwar.lab.solving;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Entry;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.Beliefs;
import dev.cellwar.lab.solving.graph.Beliefs.Trail;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.Disguises;
import dev.cellwar.lab.solving.graph.Disguises.Disguise;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.graph.Workers;
import dev.cellwar.testkit.HistoryLaws;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses every position, step and pair of a graph for the testkit's checks, nearest to the start first. */
final class ExhaustiveCheck<M, V> {
    private static final int MOST_PROBES = 200;
    private static final int MOST_PARTNERS = 16;
    private static final int BATCH = 512;

    private final PositionGraph<M, V> graph;
    private final Disguises<?> disguises;
    private final Budget budget;
    private final Workers workers;
    private final Analysis.Watcher watcher;
    private final HistoryLaws<M, V> laws;
    private final List<String> omissions = new ArrayList<>();
    private final List<Runnable> waiting = new ArrayList<>();
    private long checks;
    private long pairs;

    ExhaustiveCheck(
            PositionGraph<M, V> graph,
            Disguises<?> disguises,
            Budget budget,
            Workers workers,
            long seed,
            Analysis.Watcher watcher) {
        this.graph = graph;
        this.disguises = disguises;
        this.budget = budget;
        this.workers = workers;
        this.watcher = watcher;
        List<M> moves = new ArrayList<>(graph.allMoves().toList());
        if (moves.size() > MOST_PROBES) {
            Chance.seeded(seed).shuffle(moves);
            omissions.add("only " + MOST_PROBES + " of the game's " + Budget.count(moves.size())
                    + " moves were tried where they are not listed");
        }
        laws = new HistoryLaws<>(graph.rules(), moves.subList(0, Math.min(MOST_PROBES, moves.size())), seed);
    }

    CheckReport run() {
        List<LawViolation> violations = new ArrayList<>();
        for (Law law : Law.values()) {
            try {
                check(law);
                flush();
            } catch (LawViolation violation) {
                violations.add(violation);
                waiting.clear();
            }
        }
        if (graph.isPartial()) {
            omissions.add("draws that can go on for ever were followed only until their odds were negligible");
        }
        if (disguises.areSampled()) {
            omissions.add("secrets() can change a state in too many ways, so a sample of them was tried");
        }
        return new CheckReport(graph.size(), graph.edges(), pairs, List.copyOf(omissions), List.copyOf(violations));
    }

    private void check(Law law) {
        boolean isOfPositions = law == Law.LEGAL || law == Law.ATOMIC || law == Law.LIVE;
        IntStream edges = isOfPositions
                ? IntStream.range(0, graph.size()).map(graph::firstArrival)
                : IntStream.range(0, graph.edges());
        edges.forEach(edge -> add(() -> laws.check(law, graph.logThrough(edge))));
        if (law == Law.DISCREET) {
            Seat.first(graph.rules().seats()).forEach(this::checkPairs);
        }
    }

    private void checkPairs(Seat viewer) {
        Partition alike = new Partition(graph.size());
        if (!graph.rules().secrets().isNone()) {
            for (int position = 0; position < graph.size(); position++) {
                checkDisguises(position, viewer, alike);
            }
            checkEventsOfDisguises(viewer, alike);
            for (int position = PositionGraph.NONE; position < graph.size(); position++) {
                checkBirths(position, viewer);
            }
        }
        new Beliefs(graph, viewer, Integer.MAX_VALUE, true, budget).walk(trails -> {
            Trail first = trails.iterator().next();
            for (Trail other : trails) {
                if (alike.join(first.position(), other.position())) {
                    addPair(() -> laws.checkAlike(first.log(graph), other.log(graph), viewer, List.of()));
                }
            }
        });
    }

    private void checkDisguises(int position, Seat viewer, Partition alike) {
        List<Disguise> found;
        try {
            found = disguises.newFor(position, viewer);
        } catch (RuntimeException e) {
            throw new PluginException(
                    "the secrets() of " + graph.rules().id() + ", " + graph.describeWayTo(position) + ",", e);
        }
        for (Disguise disguise : found) {
            boolean isReachable = disguise.position() != PositionGraph.NONE;
            if (!isReachable || alike.join(position, disguise.position())) {
                // The graph knows the events of a reachable one.
                int end = isReachable ? graph.firstEdgeFrom(position) : graph.endEdgeFrom(position);
                addPair(() -> laws.checkDisguise(
                        graph.logTo(position),
                        viewer,
                        disguise.draws(),
                        IntStream.range(graph.firstEdgeFrom(position), end)
                                .mapToObj(graph::entry)
                                .toList()));
            }
        }
    }

    /** From positions that are disguises of each other, a step that looks the same must sound the same. */
    private void checkEventsOfDisguises(Seat viewer, Partition alike) {
        record Likeness(int family, Entry<?> entry, long sight) {}
        Map<Likeness, Integer> firstEdges = new HashMap<>();
        for (int edge = graph.firstEdgeFrom(0); edge < graph.edges(); edge++) {
            int position = graph.sourceOf(edge);
            Entry<M> entry = graph.entry(edge);
            Integer first = firstEdges.putIfAbsent(
                    new Likeness(alike.find(position), entry, graph.sight(graph.target(edge), viewer)), edge);
            if (first != null && graph.heard(first, viewer) != graph.heard(edge, viewer)) {
                addPair(() -> laws.checkAlike(
                        graph.logTo(position), graph.logTo(graph.sourceOf(first)), viewer, List.of(entry)));
            }
        }
    }

    /** Finds the ways on from a position that look the same to a viewer, but sound different. */
    private void checkBirths(int position, Seat viewer) {
        record Likeness(@Nullable Seat actor, int ownAction, long sight) {}
        Map<Likeness, List<Integer>> groups = new LinkedHashMap<>();
        for (int edge = graph.firstEdgeFrom(position); edge < graph.endEdgeFrom(position); edge++) {
            int action = graph.actionOf(edge);
            Seat actor = graph.actor(action);
            var likeness = new Likeness(
                    actor, actor == viewer ? action : PositionGraph.NONE, graph.sight(graph.target(edge), viewer));
            groups.computeIfAbsent(likeness, any -> new ArrayList<>()).add(edge);
        }
        for (List<Integer> group : groups.values()) {
            Set<Long> sounds = new HashSet<>();
            for (int edge : group) {
                if (sounds.add(graph.heard(edge, viewer))) {
                    group.stream()
                            .filter(other -> graph.heard(other, viewer) != graph.heard(edge, viewer))
                            .limit(MOST_PARTNERS)
                            .forEach(other ->
                                    addPair(() -> laws.checkBirth(graph.logThrough(edge), graph.entry(other), viewer)));
                }
            }
        }
    }

    private void addPair(Runnable check) {
        pairs++;
        add(check);
    }

    private void add(Runnable check) {
        waiting.add(check);
        if (waiting.size() == BATCH) {
            flush();
        }
    }

    private void flush() {
        Budget.checkMemory();
        var unused = workers.map(waiting.size(), index -> {
            waiting.get(index).run();
            return index;
        });
        checks += waiting.size();
        waiting.clear();
        watcher.reached(Analysis.Stage.CHECKS, checks);
    }
}
