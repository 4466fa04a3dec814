package dev.cellwar.lab.solving.regret;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.Hasher;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.graph.Standing;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A game without cycles, reduced to each seat's decisions and a table of endings. An ending is all the histories that
 * end after the same sequence of each seat. Arrays of strategies have one for each seat.
 */
public final class SequenceForm {
    /** What a seat expects if it does its best against the others' strategies, and how. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
    public record Response(double value, double[] strategy) {}

    private static final int HISTORIES_PER_POSITION = 3;

    /** Histories of one length that reach the same position, and that no seat can tell apart. */
    private static final class History {
        final int position;
        final Past[] pasts;
        final int[] sequences;
        double odds;

        History(int position, Past[] pasts, int[] sequences) {
            this.position = position;
            this.pasts = pasts;
            this.sequences = sequences;
        }
    }

    private final PositionGraph<?, ?> graph;
    private final List<Seat> seats;
    private final List<Decisions> decisions;
    private final LongIntHashMap endings = new LongIntHashMap();
    private final DoubleArrayList endingOdds = new DoubleArrayList();
    /** By seat and then by ending. Scores are multiplied by the odds that chance plays its part. */
    private final List<IntArrayList> endingSequences;

    private final List<DoubleArrayList> endingScores;

    /** Walks the graph's histories, which asks nothing more of the rules. */
    public SequenceForm(PositionGraph<?, ?> graph, Budget budget) {
        this.graph = graph;
        seats = Seat.first(graph.rules().seats());
        decisions = seats.stream().map(seat -> new Decisions()).toList();
        endingSequences = seats.stream().map(seat -> new IntArrayList()).toList();
        endingScores = seats.stream().map(seat -> new DoubleArrayList()).toList();
        Past[] nothing = new Past[seats.size()];
        Arrays.fill(nothing, new Past(0, PositionGraph.NONE, null));
        History start = new History(PositionGraph.NONE, nothing, new int[seats.size()]);
        start.odds = 1;
        long most = budget.positions() * HISTORIES_PER_POSITION;
        long walked = 0;
        for (Collection<History> level = List.of(start); !level.isEmpty(); ) {
            Map<Long, History> next = new LinkedHashMap<>();
            for (History history : level) {
                extend(history, next);
                if (walked + next.size() > most) {
                    throw new Budget.Exceeded("they have more than " + Budget.count(most) + " histories");
                }
                if (next.size() % 4096 == 0) {
                    Budget.checkMemory();
                }
            }
            walked += next.size();
            level = next.values();
        }
    }

    private void extend(History history, Map<Long, History> next) {
        int position = history.position;
        int firstAction = graph.firstAction(position);
        Seat mover = graph.actor(firstAction);
        int firstSequence = mover == null
                ? 0
                : of(mover)
                        .enter(
                                history.pasts[mover.index()],
                                history.sequences[mover.index()],
                                graph.endAction(position) - firstAction);
        for (int action = firstAction; action < graph.endAction(position); action++) {
            int[] sequences = history.sequences.clone();
            if (mover != null) {
                sequences[mover.index()] = firstSequence + action - firstAction;
            }
            for (int edge = graph.firstEdge(action); edge < graph.endEdge(action); edge++) {
                int target = graph.target(edge);
                double odds = history.odds * graph.probability(edge);
                if (graph.standing(target).isOver()) {
                    addEnding(sequences, odds, graph.standing(target));
                    continue;
                }
                Past[] pasts = history.pasts.clone();
                long key = target;
                for (Seat seat : seats) {
                    Past past = pasts[seat.index()];
                    long news = graph.news(position, action, edge, seat);
                    pasts[seat.index()] = news == 0 ? past : new Past(Hasher.combine(past.hash(), news), edge, past);
                    key = Hasher.combine(key, pasts[seat.index()].hash());
                }
                next.computeIfAbsent(key, unseen -> new History(target, pasts, sequences)).odds += odds;
            }
        }
    }

    private void addEnding(int[] sequences, double odds, Standing standing) {
        long key = 0;
        for (int sequence : sequences) {
            key = Hasher.combine(key, sequence);
        }
        if (endings.putIfAbsent(key, endingOdds.size())) {
            endingOdds.add(0);
            for (int seat = 0; seat < sequences.length; seat++) {
                endingSequences.get(seat).add(sequences[seat]);
                endingScores.get(seat).add(0);
            }
        }
        int ending = endings.get(key);
        endingOdds.buffer[ending] += odds;
        for (Seat seat : seats) {
            endingScores.get(seat.index()).buffer[ending] += odds * standing.score(seat);
        }
    }

    public Decisions of(Seat seat) {
        return decisions.get(seat.index());
    }

    /** Returns what a seat expects when all follow their strategies. */
    public double value(double[][] strategies, Seat seat) {
        double[][] reaches = reaches(strategies);
        double[] winnings = winnings(reaches, seat);
        double value = 0;
        for (int sequence = 0; sequence < winnings.length; sequence++) {
            value += reaches[seat.index()][sequence] * winnings[sequence];
        }
        return value;
    }

    public Response respond(double[][] strategies, Seat seat) {
        double[] winnings = winnings(reaches(strategies), seat);
        double[] strategy = of(seat).takeBest(winnings);
        return new Response(winnings[0], strategy);
    }

    /** Returns the sum, over the seats, of what each gains by its best response. */
    public double nashConv(double[][] strategies) {
        return seats.stream()
                .mapToDouble(seat -> Math.max(0, respond(strategies, seat).value - value(strategies, seat)))
                .sum();
    }

    /** Returns the odds that each of a seat's sequences is played, when all follow their strategies. */
    public double[] frequencies(double[][] strategies, Seat seat) {
        double[][] reaches = reaches(strategies);
        double[] frequencies = new double[of(seat).sequences()];
        addUp(endingOdds.buffer, reaches, seat, frequencies);
        Arrays.setAll(frequencies, sequence -> frequencies[sequence] * reaches[seat.index()][sequence]);
        for (int set = of(seat).size() - 1; set >= 0; set--) {
            frequencies[of(seat).parent(set)] += Arrays.stream(frequencies, of(seat).first(set), of(seat).end(set))
                    .sum();
        }
        return frequencies;
    }

    private double[][] reaches(double[][] strategies) {
        return seats.stream()
                .map(seat -> of(seat).reach(strategies[seat.index()], new double[of(seat).sequences()]))
                .toArray(double[][]::new);
    }

    private double[] winnings(double[][] reaches, Seat seat) {
        return winnings(reaches, seat, new double[of(seat).sequences()]);
    }

    /** Fills in what each of a seat's sequences wins in the endings that follow it at once. */
    double[] winnings(double[][] reaches, Seat seat, double[] winnings) {
        Arrays.fill(winnings, 0);
        addUp(endingScores.get(seat.index()).buffer, reaches, seat, winnings);
        return winnings;
    }

    /** Adds each ending's amount to the seat's sequence, times the odds that the other seats play theirs. */
    private void addUp(double[] amounts, double[][] reaches, Seat seat, double[] sums) {
        int[][] sequences = endingSequences.stream().map(list -> list.buffer).toArray(int[][]::new);
        int own = seat.index();
        for (int ending = 0; ending < endingOdds.size(); ending++) {
            double amount = amounts[ending];
            for (int other = 0; other < sequences.length; other++) {
                amount *= other == own ? 1 : reaches[other][sequences[other][ending]];
            }
            sums[sequences[own][ending]] += amount;
        }
    }
}
