package dev.cellwar.lab.solving;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.lab.solving.InformationSet.Moment;
import dev.cellwar.lab.solving.graph.BotKeys;
import dev.cellwar.lab.solving.graph.Fingerprint;
import dev.cellwar.lab.solving.graph.Hasher;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.regret.Equilibrium;
import dev.cellwar.lab.solving.regret.Past;
import dev.cellwar.lab.solving.regret.SequenceForm;
import dev.cellwar.lab.solving.regret.SequenceForm.Response;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A strategy for each information set of each seat. */
final class HistoryStrategy<M, V> implements SolvedGame<M, V> {
    private record Place(Seat seat, int set) {}

    private final PositionGraph<M, V> graph;
    private final SequenceForm form;
    private final double[][] strategies;
    private final Supplier<Map<Fingerprint, Place>> places = new Lazy<>(this::index);
    private final Supplier<List<ViewStrategy>> tables;

    private HistoryStrategy(PositionGraph<M, V> graph, SequenceForm form, double[][] strategies) {
        this.graph = graph;
        this.form = form;
        this.strategies = strategies;
        tables = new Lazy<>(() -> seats().map(seat -> new ViewStrategy(graph, form, strategies, seat))
                .toList());
    }

    static <M, V> Solution<M, V> solve(
            WalkedGame<M, V> game, double nashConv, int mostIterations, Analysis.Watcher watcher) {
        SequenceForm form = game.sequenceForm();
        Equilibrium found = Equilibrium.find(
                form, nashConv, mostIterations, done -> watcher.reached(Analysis.Stage.ITERATIONS, done));
        HistoryStrategy<M, V> solved = new HistoryStrategy<>(game.graph(), form, found.strategies());
        double[][] byView =
                solved.tables.get().stream().map(table -> table.bySequence).toArray(double[][]::new);
        return new Solution<>(
                solved,
                new Figures(
                        solved.values(),
                        found.nashConv() / 2,
                        form.nashConv(byView) / 2,
                        BigInteger.valueOf(solved.allPlaces().count()),
                        found.iterations()));
    }

    static <M, V> BestResponse<M, V> respond(WalkedGame<M, V> game, Policy<M, V> policy) {
        SequenceForm form = game.sequenceForm();
        List<Seat> seats = Seat.first(game.graph().rules().seats());
        double[][] strategies = seats.stream()
                .map(seat -> new double[form.of(seat).sequences()])
                .toArray(double[][]::new);
        HistoryStrategy<M, V> given = new HistoryStrategy<>(game.graph(), form, strategies);
        given.allPlaces()
                .forEach(place -> Odds.ask(
                        policy,
                        given.known(place),
                        strategies[place.seat.index()],
                        form.of(place.seat).first(place.set)));
        List<Response> responses =
                seats.stream().map(seat -> form.respond(strategies, seat)).toList();
        return new BestResponse<>(
                given.values(),
                responses.stream().map(Response::value).toList(),
                new HistoryStrategy<>(
                                game.graph(),
                                form,
                                responses.stream().map(Response::strategy).toArray(double[][]::new))
                        .policy());
    }

    private Stream<Seat> seats() {
        return Seat.first(strategies.length).stream();
    }

    private List<Double> values() {
        return seats().map(seat -> form.value(strategies, seat)).toList();
    }

    private Stream<Place> allPlaces() {
        return seats().flatMap(seat -> IntStream.range(0, form.of(seat).size()).mapToObj(set -> new Place(seat, set)));
    }

    private InformationSet<M, V> known(Place place) {
        Past latest = form.of(place.seat).past(place.set);
        ArrayDeque<Moment<M, V>> moments = new ArrayDeque<>();
        for (Past past = latest; past.before() != null; past = past.before()) {
            int action = graph.actionOf(past.edge());
            int position = graph.target(past.edge());
            moments.push(new Moment<>(
                    graph.actor(action) == place.seat ? Optional.of(graph.move(action)) : Optional.empty(),
                    graph.facts(past.edge(), place.seat),
                    graph.view(position, place.seat),
                    graph.standing(position).acting(),
                    graph.standing(position).round()));
        }
        return new InformationSet<>(place.seat, graph.moves(graph.target(latest.edge())), List.copyOf(moments));
    }

    private Map<Fingerprint, Place> index() {
        Hasher hasher = graph.newHasher();
        Map<Fingerprint, Place> index = new HashMap<>();
        allPlaces().forEach(place -> index.putIfAbsent(hasher.fingerprint(known(place)), place));
        return index;
    }

    @Override
    public PositionGraph<M, V> graph() {
        return graph;
    }

    @Override
    public Stream<InformationSet<M, V>> decisions() {
        return allPlaces().map(this::known);
    }

    @Override
    public Policy<M, V> policy() {
        return known -> {
            Place place = places.get().get(graph.newHasher().fingerprint(known));
            if (place == null) {
                throw Odds.unknown(known);
            }
            return Odds.weights(
                    known.moves(),
                    strategies[place.seat.index()],
                    form.of(place.seat).first(place.set));
        };
    }

    @Override
    public Bot<M, V> bot(long seed) {
        Chance random = Chance.seeded(seed);
        Hasher hasher = graph.newHasher();
        return observation -> chooseByView(observation, hasher, random);
    }

    @Override
    public Bot<M, V> bot(Match<M, V> match, long seed) {
        Chance random = Chance.seeded(seed);
        Hasher hasher = graph.newHasher();
        return observation -> {
            Place place = places.get().get(hasher.fingerprint(Recollection.of(match, observation.seat(), hasher)));
            if (place == null) {
                return chooseByView(observation, hasher, random);
            }
            int first = form.of(place.seat).first(place.set);
            return Odds.draw(observation.moves(), strategies[place.seat.index()], first, random);
        };
    }

    private M chooseByView(Observation<M, V> observation, Hasher hasher, Chance random) {
        return tables.get()
                .get(observation.seat().index())
                .odds(BotKeys.ofView(observation.seat(), observation.view(), observation.moves(), hasher))
                .map(odds -> Odds.draw(observation.moves(), odds, 0, random))
                .orElseGet(() -> observation.sample(random));
    }
}
