package dev.cellwar.rules.cubes;

import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.BotType;
import java.util.ArrayList;
import java.util.List;

/** A strategy at a threshold, as a bot. */
record StrategyBot(Strategy strategy, int threshold) implements Bot<CubesMove, CubesView> {
    /** Returns a type for each strategy found, and the two customary names. */
    static List<BotType<CubesMove, CubesView>> types() {
        List<BotType<CubesMove, CubesView>> types = new ArrayList<>();
        types.add(fixed("basic", "The cautious strategy at its usual threshold", new CautiousStrategy()));
        types.add(fixed("strong", "The optimal strategy", new OptimalStrategy()));
        for (Strategy strategy : Strategies.load().all()) {
            types.add(
                    strategy.takesThreshold()
                            ? tunable(strategy)
                            : fixed(strategy.name(), strategy.description(), strategy));
        }
        return types;
    }

    private static BotType<CubesMove, CubesView> fixed(String name, String description, Strategy strategy) {
        return BotType.of(name, description, seed -> strategy.bot(strategy.defaultThreshold()));
    }

    private static BotType<CubesMove, CubesView> tunable(Strategy strategy) {
        int usual = strategy.defaultThreshold();
        String description = strategy.description() + "; " + strategy.name() + ":T sets the threshold (" + usual + ")";
        return BotType.tunable(strategy.name(), description, usual, (seed, threshold) -> strategy.bot(threshold));
    }

    @Override
    public CubesMove choose(Observation<CubesMove, CubesView> observation) {
        CubesView view = observation.view();
        return strategy.move(view.dice(), view.turn(), threshold);
    }
}
