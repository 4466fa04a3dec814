/** Dice Thousand, a push-your-luck dice game, with its strategies and their exact expectations. */
open module dev.cellwar.rules.cubes {
    requires transitive dev.cellwar.core;
    requires static org.jspecify;

    exports dev.cellwar.rules.cubes;

    uses dev.cellwar.rules.cubes.Strategy;

    provides dev.cellwar.core.RuleSet with
            dev.cellwar.rules.cubes.Cubes;
    provides dev.cellwar.rules.cubes.Strategy with
            dev.cellwar.rules.cubes.AdaptiveStrategy,
            dev.cellwar.rules.cubes.BarrelAwareStrategy,
            dev.cellwar.rules.cubes.CautiousStrategy,
            dev.cellwar.rules.cubes.GreedyStrategy,
            dev.cellwar.rules.cubes.HopnessStrategy,
            dev.cellwar.rules.cubes.OptimalStrategy;
}
