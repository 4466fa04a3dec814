package dev.cellwar.lab.solving;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.lab.solving.InformationSet.Moment;
import dev.cellwar.lab.solving.exact.ExactSolver;
import dev.cellwar.lab.solving.graph.BotKeys;
import dev.cellwar.lab.solving.graph.Hasher;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.graph.Standing;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A strategy for a game in which nothing is hidden: it goes by the position alone. */
final class PositionStrategy<M, V> implements SolvedGame<M, V> {
    private static final int SEARCH_ITERATIONS = 1000;

    private final PositionGraph<M, V> graph;
    private final double[] strategy;
    private final Supplier<LongIntHashMap> byBotKey;
    private final Supplier<LongIntHashMap> byView;

    private PositionStrategy(PositionGraph<M, V> graph, double[] strategy) {
        this.graph = graph;
        this.strategy = strategy;
        byBotKey = new Lazy<>(() -> index(graph::botKey));
        byView = new Lazy<>(() -> index(graph::viewKey));
    }

    static <M, V> Solution<M, V> solve(WalkedGame<M, V> game) {
        ExactSolver solver = new ExactSolver(game.graph(), game.components(), game.sumOfScores());
        ExactSolver.Result best = solver.solve();
        double gap = solver.respond(best.strategy(), Seat.FIRST).value()
                - solver.respond(best.strategy(), Seat.SECOND).value();
        double exploitability = Math.max(0, gap / 2);
        BigInteger sets = game.informationSets()
                .orElseGet(() -> BigInteger.valueOf(deciding(game.graph()).count()));
        return new Solution<>(
                new PositionStrategy<>(game.graph(), best.strategy()),
                new Figures(
                        List.of(best.value(), game.sumOfScores() - best.value()),
                        exploitability,
                        exploitability,
                        sets,
                        0));
    }

    static <M, V> BestResponse<M, V> respond(WalkedGame<M, V> game, Policy<M, V> policy) {
        PositionGraph<M, V> graph = game.graph();
        double[] strategy = new double[graph.endAction(graph.size() - 1)];
        Arrays.fill(strategy, 1);
        deciding(graph)
                .filter(position -> graph.endAction(position) - graph.firstAction(position) > 1)
                .forEach(position -> Odds.ask(policy, known(graph, position), strategy, graph.firstAction(position)));
        ExactSolver solver = new ExactSolver(graph, game.components(), game.sumOfScores());
        double value = solver.respond(strategy, null).value();
        ExactSolver.Result first = solver.respond(strategy, Seat.FIRST);
        ExactSolver.Result second = solver.respond(strategy, Seat.SECOND);
        Arrays.setAll(strategy, action -> first.strategy()[action] + second.strategy()[action]);
        return new BestResponse<>(
                List.of(value, game.sumOfScores() - value),
                List.of(first.value(), game.sumOfScores() - second.value()),
                new PositionStrategy<>(graph, strategy).policy());
    }

    private static IntStream deciding(PositionGraph<?, ?> graph) {
        return IntStream.range(0, graph.size())
                .filter(position -> graph.standing(position).mover() != null);
    }

    private static <M, V> InformationSet<M, V> known(PositionGraph<M, V> graph, int position) {
        Standing standing = graph.standing(position);
        Seat seat = Objects.requireNonNull(standing.mover());
        var now = new Moment<M, V>(
                Optional.empty(), List.of(), graph.view(position, seat), standing.acting(), standing.round());
        return new InformationSet<>(seat, graph.moves(position), List.of(now));
    }

    private static long viewKey(InformationSet<?, ?> known, Hasher hasher) {
        return BotKeys.ofView(known.seat(), known.view(), known.moves(), hasher);
    }

    private LongIntHashMap index(IntToLongFunction key) {
        LongIntHashMap index = new LongIntHashMap();
        deciding(graph).forEach(position -> index.putIfAbsent(key.applyAsLong(position), position));
        return index;
    }

    @Override
    public PositionGraph<M, V> graph() {
        return graph;
    }

    @Override
    public Stream<InformationSet<M, V>> decisions() {
        return deciding(graph).mapToObj(position -> known(graph, position));
    }

    @Override
    public Policy<M, V> policy() {
        return known -> {
            int position = byView.get().getOrDefault(viewKey(known, graph.newHasher()), PositionGraph.NONE);
            if (position == PositionGraph.NONE) {
                throw Odds.unknown(known);
            }
            return Odds.weights(known.moves(), strategy, graph.firstAction(position));
        };
    }

    @Override
    public Bot<M, V> bot(long seed) {
        Hasher hasher = graph.newHasher();
        Bot<M, V> beyondTheWalk = Bots.of(graph.rules()).find("mcts").isPresent()
                ? Bots.mcts(seed, SEARCH_ITERATIONS)
                : Bots.random(seed);
        return observation -> {
            int position =
                    byBotKey.get().getOrDefault(BotKeys.of(observation, graph.rules(), hasher), PositionGraph.NONE);
            if (position == PositionGraph.NONE) {
                return beyondTheWalk.choose(observation);
            }
            int action = graph.firstAction(position);
            while (strategy[action] == 0) {
                action++;
            }
            // The walk may have kept only some of the moves.
            long chosen = hasher.hash(graph.move(action));
            return observation.moves().stream()
                    .filter(move -> hasher.hash(move) == chosen)
                    .findFirst()
                    .orElseThrow();
        };
    }
}
