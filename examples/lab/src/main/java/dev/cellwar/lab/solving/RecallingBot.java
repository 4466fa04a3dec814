package dev.cellwar.lab.solving;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.lab.solving.graph.BotKeys;
import dev.cellwar.lab.solving.graph.Hasher;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.regret.Decisions;
import dev.cellwar.lab.solving.regret.SequenceForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays a strategy that is kept by information set, from observations alone: see {@link Solution#bot}. */
final class RecallingBot<M, V> implements Bot<M, V> {
    private static final int GRAINS = 1 << 30;

    /** One seat's information sets, by what a bot observes in them. */
    static final class Table {
        private final Decisions decisions;
        private final double[] strategy;
        private final double[] frequencies;
        private final Map<Long, List<Integer>> byKey = new HashMap<>();
        /** By the observation and the move before it, combined. */
        private final Map<Long, List<Integer>> byKeyAndParent = new HashMap<>();

        Table(PositionGraph<?, ?> graph, SequenceForm form, double[][] strategies, Seat seat) {
            decisions = form.of(seat);
            strategy = strategies[seat.index()];
            frequencies = form.frequencies(strategies, seat);
            for (int set = 0; set < decisions.size(); set++) {
                long key = graph.viewKey(graph.target(decisions.past(set).edge()));
                byKey.computeIfAbsent(key, unseen -> new ArrayList<>(1)).add(set);
                byKeyAndParent
                        .computeIfAbsent(Hasher.combine(key, decisions.parent(set)), unseen -> new ArrayList<>(1))
                        .add(set);
            }
        }

        private List<Integer> after(List<Integer> sequences, long key) {
            return sequences.stream()
                    .flatMap(parent -> byKeyAndParent.getOrDefault(Hasher.combine(key, parent), List.of()).stream())
                    .toList();
        }

        /** Returns the odds of each move, over sets that look alike. */
        private double[] mix(List<Integer> sets) {
            int first = decisions.first(sets.get(0));
            double[] odds = new double[decisions.end(sets.get(0)) - first];
            for (int set : sets) {
                Arrays.setAll(odds, move -> odds[move] + frequencies[decisions.first(set) + move]);
            }
            double total = Arrays.stream(odds).sum();
            // The odds of a long and unlikely line can be too small for a double.
            Arrays.setAll(odds, move -> total > 0 ? odds[move] / total : strategy[first + move]);
            return odds;
        }

        /** Returns the strategy of a bot that remembers nothing. */
        double[] withoutMemory() {
            double[] mixed = new double[strategy.length];
            for (List<Integer> sets : byKey.values()) {
                double[] odds = mix(sets);
                sets.forEach(set -> System.arraycopy(odds, 0, mixed, decisions.first(set), odds.length));
            }
            return mixed;
        }
    }

    private final List<Table> tables;
    private final Chance random;
    private final Hasher hasher;
    /** For each seat that this bot has moved for, the sequences that its last move may have been. */
    private final Map<Seat, List<Integer>> lastMoves = new EnumMap<>(Seat.class);

    RecallingBot(PositionGraph<M, V> graph, List<Table> tables, Chance random) {
        this.tables = tables;
        this.random = random;
        hasher = graph.newHasher();
    }

    @Override
    public M choose(Observation<M, V> observation) {
        Table table = tables.get(observation.seat().index());
        long key = BotKeys.ofView(observation.seat(), observation.view(), observation.moves(), hasher);
        List<Integer> following = table.after(lastMoves.getOrDefault(observation.seat(), List.of()), key);
        List<Integer> sets = following.isEmpty() ? table.byKey.getOrDefault(key, List.of()) : following;
        if (sets.isEmpty()) {
            lastMoves.remove(observation.seat());
            return observation.sample(random);
        }
        int move = draw(table.mix(sets));
        lastMoves.put(
                observation.seat(),
                sets.stream().map(set -> table.decisions.first(set) + move).toList());
        return observation.moves().get(move);
    }

    private int draw(double[] odds) {
        double rest = (random.below(GRAINS) + 0.5) / GRAINS;
        int move = 0;
        for (; move < odds.length - 1 && rest >= odds[move]; move++) {
            rest -= odds[move];
        }
        return move;
    }
}
