package dev.cellwar.lab.solving;

import com.carrotsearch.hppc.LongHashSet;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.Beliefs;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.Components;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.regret.SequenceForm;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game whose every position has been walked, so that it can be solved. */
final class WalkedGame<M, V> {
    private final PositionGraph<M, V> graph;
    private final boolean isWhole;
    private final Budget budget;
    private final Components components;
    private final SumOfScores sum;
    private final boolean hidesNothing;

    /** It is not whole if moves were passed over for one that wins on the spot. */
    WalkedGame(PositionGraph<M, V> graph, boolean isWhole, Budget budget) {
        this.graph = graph;
        this.isWhole = isWhole;
        this.budget = budget;
        sum = new SumOfScores(graph.rules());
        for (int position = 0; position < graph.size(); position++) {
            if (graph.standing(position).isOver()) {
                sum.add(graph.standing(position).scores());
            } else if (graph.firstAction(position) == graph.endAction(position)) {
                throw new PluginException("rule set " + graph.rules().id() + " is stuck "
                        + graph.describeWayTo(position) + ": the match is not over, and nobody has a move");
            }
        }
        components = new Components(graph);
        hidesNothing = moversSeeAll() || (graph.rules().secrets().isNone() && moversRecallAll());
    }

    /** Rules may declare secrets that no seat has to act without. */
    private boolean moversSeeAll() {
        LongHashSet seen = new LongHashSet();
        return IntStream.range(0, graph.size())
                .allMatch(position -> graph.standing(position).mover() == null || seen.add(graph.viewKey(position)));
    }

    /** Rules that declare no secrets may still keep something from a seat, unless its past tells what its view omits. */
    private boolean moversRecallAll() {
        boolean[] isInDoubt = {false};
        for (Seat seat : Seat.first(graph.rules().seats())) {
            new Beliefs(graph, seat, Integer.MAX_VALUE, false, budget)
                    .walk(trails -> isInDoubt[0] |= trails.size() > 1
                            && graph.standing(trails.iterator().next().position())
                                            .mover()
                                    == seat);
        }
        return !isInDoubt[0];
    }

    PositionGraph<M, V> graph() {
        return graph;
    }

    Components components() {
        return components;
    }

    boolean hidesNothing() {
        return hidesNothing;
    }

    boolean isConstantSum() {
        return sum.isConstant();
    }

    double sumOfScores() {
        return sum.require();
    }

    Optional<BigInteger> informationSets() {
        return isWhole && !components.hasCycle()
                ? SizeCounter.informationSets(graph, Integer.MAX_VALUE, budget)
                : Optional.empty();
    }

    SequenceForm sequenceForm() {
        if (!isWhole) {
            throw new Budget.Exceeded("only a constant-sum game can do without some of its moves");
        }
        if (components.hasCycle()) {
            throw new BadInputException(graph.rules().id() + " is too large: its " + Budget.count(graph.size())
                    + " positions can come again, so its information sets are endless, and no limit would hold them;"
                    + " cycles are solved only for two seats with nothing hidden");
        }
        return new SequenceForm(graph, budget);
    }
}
