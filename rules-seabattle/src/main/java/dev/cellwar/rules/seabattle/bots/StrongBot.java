package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.grid.Grid;

/** Draws its fleet and each shot by odds, so that an opponent who knows how it plays gains little. */
public record StrongBot(Chance random) implements Bot<SeaBattleMove, SeaBattleView> {
    @Override
    public SeaBattleMove choose(Observation<SeaBattleMove, SeaBattleView> observation) {
        Cancellation.check();
        SeaBattleView view = observation.view();
        Strategy strategy = Strategy.of(view);
        Grid grid = Grid.of(view);
        if (view.phase() == SeaBattleView.Phase.PLACING) {
            SeaBattleMove.Place any = (SeaBattleMove.Place) observation.sample(random);
            return new SeaBattleMove.Place(strategy.hider().hide(grid, any.ships(), random));
        }
        double[] chances = new ShotScorer(view, strategy.shots()).chances();
        Cell target = grid.cell(Odds.draw(chances, random));
        return new SeaBattleMove.Shoot(target.x(), target.y());
    }
}
