package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntStack;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.procedures.IntProcedure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Seat;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What one seat can know. After any history, it knows only that it is in one of some positions: a belief. Histories
 * are many or endless, but their beliefs are few, and histories with the same belief go on alike.
 */
public final class Beliefs {
    /** A history, as its last edge and what came before. */
    public record Trail(
            int position, int depth, int edge, @Nullable Trail before) {
        public <M> List<Entry<M>> log(PositionGraph<M, ?> graph) {
            List<Entry<M>> log = new ArrayList<>();
            for (Trail trail = this; trail != null; trail = trail.before) {
                log.add(graph.entry(trail.edge));
            }
            Collections.reverse(log);
            return log;
        }
    }

    private static final int MEMBERS_PER_POSITION = 2;
    private static final int LEAST_MEMBERS = 1_000_000;

    private final PositionGraph<?, ?> graph;
    private final Seat seat;
    private final int horizon;
    private final boolean inAnyOrder;
    private final long mostMembers;

    private final LongIntHashMap numbers = new LongIntHashMap();
    private final ArrayDeque<Collection<Trail>> waiting = new ArrayDeque<>();
    private final IntArrayList firstLinks = IntArrayList.from(0);
    private final IntArrayList links = new IntArrayList();
    private final BitSet deciding = new BitSet();
    private long members;

    /**
     * @param horizon the most moves in a history, or {@link Integer#MAX_VALUE}
     * @param inAnyOrder whether seats that may act at once do so in every order, or only lowest first
     */
    public Beliefs(PositionGraph<?, ?> graph, Seat seat, int horizon, boolean inAnyOrder, Budget budget) {
        this.graph = graph;
        this.seat = seat;
        this.horizon = horizon;
        this.inAnyOrder = inAnyOrder;
        mostMembers = Math.max(LEAST_MEMBERS, budget.positions() * MEMBERS_PER_POSITION);
    }

    /** Hands over each belief once: for each of its positions, a history that the seat cannot tell from the others. */
    public void walk(Consumer<Collection<Trail>> visitor) {
        Map<Long, Map<Integer, Trail>> next = new LinkedHashMap<>();
        follow(null, next);
        link(next);
        for (int belief = 1; !waiting.isEmpty(); belief++) {
            Collection<Trail> trails = waiting.remove();
            visitor.accept(trails);
            deciding.set(
                    belief, graph.standing(trails.iterator().next().position).mover() == seat);
            next.clear();
            trails.forEach(trail -> follow(trail, next));
            // What passes unnoticed is in this belief already.
            next.remove(0L);
            link(next);
            if (belief % 4096 == 0) {
                Budget.checkMemory();
            }
        }
    }

    /** Sorts the histories that are one move longer by the news that they bring. */
    private void follow(@Nullable Trail trail, Map<Long, Map<Integer, Trail>> byNews) {
        int position = trail == null ? PositionGraph.NONE : trail.position;
        int depth = trail == null ? 0 : trail.depth + 1;
        if (depth > horizon) {
            return;
        }
        for (int action = graph.firstAction(position); action < graph.endAction(position); action++) {
            if (trail != null
                    && !inAnyOrder
                    && graph.actor(action) != graph.standing(position).mover()) {
                continue;
            }
            for (int edge = graph.firstEdge(action); edge < graph.endEdge(action); edge++) {
                keep(
                        new Trail(graph.target(edge), depth, edge, trail),
                        byNews.computeIfAbsent(
                                graph.news(position, action, edge, seat), news -> new LinkedHashMap<>(2)));
            }
        }
    }

    /** Keeps the shortest history to each position, and returns whether this is one. */
    private static boolean keep(Trail trail, Map<Integer, Trail> belief) {
        Trail known = belief.get(trail.position);
        boolean isShortest = known == null || trail.depth < known.depth;
        if (isShortest) {
            belief.put(trail.position, trail);
        }
        return isShortest;
    }

    private void link(Map<Long, Map<Integer, Trail>> beliefs) {
        for (Map<Integer, Trail> belief : beliefs.values()) {
            // What follows unnoticed depends only on these, so they name the belief.
            long key = 0;
            for (Trail trail : belief.values()) {
                key += Hasher.combine(trail.position, horizon == Integer.MAX_VALUE ? 0 : trail.depth);
            }
            if (numbers.putIfAbsent(key, numbers.size() + 1)) {
                addUnnoticed(belief);
                waiting.add(List.copyOf(belief.values()));
                members += belief.size();
            }
            links.add(numbers.get(key));
        }
        firstLinks.add(links.size());
        if (members > mostMembers) {
            throw new Budget.Exceeded(
                    "player " + seat + " has more than " + Budget.count(mostMembers) + " histories to tell apart");
        }
    }

    private void addUnnoticed(Map<Integer, Trail> belief) {
        ArrayDeque<Trail> open = new ArrayDeque<>(belief.values());
        while (!open.isEmpty()) {
            Trail from = open.remove();
            if (from.depth < horizon && mayPassUnnoticed(from.position)) {
                Map<Long, Map<Integer, Trail>> next = new HashMap<>();
                follow(from, next);
                for (Trail trail : next.getOrDefault(0L, Map.of()).values()) {
                    if (keep(trail, belief)) {
                        open.add(trail);
                    }
                }
            }
        }
    }

    private boolean mayPassUnnoticed(int position) {
        for (int edge = graph.firstEdgeFrom(position); edge < graph.endEdgeFrom(position); edge++) {
            if (graph.heard(edge, seat) == 0 && graph.sight(graph.target(edge), seat) == graph.sight(position, seat)) {
                return true;
            }
        }
        return false;
    }

    /** Counts the different pasts with which the seat is to move, unless they are endless. */
    public Optional<BigInteger> countInformationSets() {
        walk(trails -> {});
        int beliefs = firstLinks.size() - 1;
        int[] waitingFor = new int[beliefs];
        links.forEach((IntProcedure) belief -> waitingFor[belief]++);
        BigInteger[] pasts = new BigInteger[beliefs];
        Arrays.fill(pasts, BigInteger.ZERO);
        pasts[0] = BigInteger.ONE;
        BigInteger total = BigInteger.ZERO;
        for (IntStack ready = IntStack.from(0); !ready.isEmpty(); ) {
            int belief = ready.pop();
            total = deciding.get(belief) ? total.add(pasts[belief]) : total;
            deciding.clear(belief);
            for (int link = firstLinks.get(belief); link < firstLinks.get(belief + 1); link++) {
                int next = links.get(link);
                pasts[next] = pasts[next].add(pasts[belief]);
                if (--waitingFor[next] == 0) {
                    ready.push(next);
                }
            }
            pasts[belief] = BigInteger.ZERO;
        }
        // A belief that was never ready comes after a cycle.
        return deciding.isEmpty() ? Optional.of(total) : Optional.empty();
    }
}
