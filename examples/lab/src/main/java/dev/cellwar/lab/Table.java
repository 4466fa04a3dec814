package dev.cellwar.lab;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays one table's games by their numbers. It serves many threads. */
final class Table<M, V> {
    /** So that squares and their sums stay finite. */
    private static final double LARGEST_FIGURE = 1e100;

    final int index;
    private final Experiment.Kind kind;
    private final int maxMoves;
    private final long seed;
    private final RuleSet<?, M, V> rules;
    private final List<Integer> places;
    private final List<Entrant<M, V>> entrants;
    private final List<String> names;
    private final Map<String, String> values;
    private final int seats;
    private final List<List<Integer>> rotations;
    private final boolean countsWins;

    /** Seats the players that have these places in the lineup. */
    Table(Plan plan, int index, Lineup<M, V> lineup, List<Integer> places) {
        this.index = index;
        this.places = places;
        kind = plan.kind();
        maxMoves = plan.maxMoves();
        seed = plan.seedOf(index);
        rules = lineup.rules();
        entrants = places.stream().map(lineup.entrants()::get).toList();
        names = entrants.stream().map(Entrant::name).toList();
        values = Variable.valuesAt(plan.varied(), index);
        seats = places.size();
        List<Integer> inOrder = IntStream.range(0, seats).boxed().toList();
        rotations = IntStream.range(0, Math.max(1, seats))
                .mapToObj(by -> rotated(inOrder, by))
                .toList();
        countsWins = !plan.setting(index).scoresAreShares();
    }

    private static List<Integer> rotated(List<Integer> order, int by) {
        List<Integer> copy = new ArrayList<>(order);
        Collections.rotate(copy, by);
        return List.copyOf(copy);
    }

    /** Who follows whom matters at a larger table, so each deal that is played from every seat has its own order. */
    private List<Integer> seating(long number, long dealSeed) {
        int rotation = (int) (number % rotations.size());
        if (kind.dealSize(seats) <= 2) {
            return rotations.get(rotation);
        }
        List<Integer> order = new ArrayList<>(rotations.get(0));
        Chance.seeded(Chance.derive(dealSeed, 0)).shuffle(order);
        return rotated(order, rotation);
    }

    /** Plays a game, or throws a {@link FailedGameException}. */
    GameResult play(long number, Thinking thinking, Run.Listener listener) {
        long dealSeed = Chance.derive(seed, number / kind.dealSize(seats));
        GameId game = new GameId(index, number, seed, names, seating(number, dealSeed), values);
        Match<M, V> match;
        GameResult result;
        try {
            match = Match.start(rules, dealSeed);
            playOut(game, match, thinking, listener);
            result = result(game, match);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw blame(game, null, e);
        }
        listener.onGame(game, match);
        return result;
    }

    private void playOut(GameId game, Match<M, V> match, Thinking thinking, Run.Listener listener) {
        long botSeeds = Chance.derive(seed, game.number());
        List<Bot<M, V>> joined = new ArrayList<>(seats);
        // Reading the clock can cost as much as a fast move, so only a tournament does.
        List<Bot<M, V>> timed = kind == Experiment.Kind.TOURNAMENT ? new ArrayList<>(seats) : null;
        try {
            for (int seat = 0; seat < seats; seat++) {
                int player = game.seating().get(seat);
                joined.add(entrants.get(player).join(match, Seat.of(seat + 1), Chance.derive(botSeeds, seat + 1)));
                if (timed != null) {
                    timed.add(thinking.timed(joined.get(seat), places.get(player)));
                }
            }
            playOut(game, match, List.copyOf(timed == null ? joined : timed), listener);
        } finally {
            for (int seat = 0; seat < joined.size(); seat++) {
                entrants.get(game.seating().get(seat)).leave(joined.get(seat));
            }
        }
    }

    private void playOut(GameId game, Match<M, V> match, List<Bot<M, V>> bots, Run.Listener listener) {
        while (true) {
            try {
                Bots.playOut(match, bots, maxMoves - (match.length() - 1));
                return;
            } catch (ForfeitException forfeit) {
                listener.onForfeit(game, match.toAct(), String.valueOf(forfeit.getMessage()));
                match.leave(match.toAct(), Departure.FORFEIT);
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                throw blame(game, match.acting().isEmpty() ? null : game.playerIn(match.toAct()), e);
            }
        }
    }

    private static RuntimeException blame(GameId game, @Nullable String player, Throwable fault) {
        return fault instanceof CancellationException || fault instanceof FailedGameException
                ? (RuntimeException) fault
                : new FailedGameException(game, player, fault);
    }

    private GameResult result(GameId game, Match<M, V> match) {
        Optional<Scores> scored = match.scores();
        List<Double> scores = scored.isPresent() ? scored.get().list() : List.of();
        for (int seat = 0; seat < scores.size(); seat++) {
            requireUsable("a score", scores.get(seat));
        }
        int moves = match.length() - 1 - match.departed().size();
        Map<String, Double> measures = kind == Experiment.Kind.SWEEP ? measures(game, match) : Map.of();
        return new GameResult(
                game.number(), game.seating(), moves, match.outcome(), match.departed(), scores, measures);
    }

    /** Points have no half to cross, so a game that is played for them is measured by its wins too. */
    private Map<String, Double> measures(GameId game, Match<M, V> match) {
        Map<String, Double> measures = new HashMap<>();
        Outcome outcome = match.outcome().orElse(null);
        for (int seat = 0; countsWins && outcome != null && seat < seats; seat++) {
            double won = outcome.kind() == Outcome.Kind.DRAW
                    ? 1.0 / Math.max(2, seats)
                    : outcome.winners().contains(Seat.of(seat + 1)) ? 1 : 0;
            measures.put("player_" + (game.seating().get(seat) + 1) + "_wins", won);
            measures.put("seat_" + (seat + 1) + "_wins", won);
        }
        measures.putAll(match.measures());
        measures.forEach(this::requireUsable);
        return measures;
    }

    private void requireUsable(String what, double figure) {
        if (Double.isNaN(figure) || Math.abs(figure) > LARGEST_FIGURE) {
            throw new PluginException("rule set " + rules.id() + " gives " + figure + " as " + what);
        }
    }
}
