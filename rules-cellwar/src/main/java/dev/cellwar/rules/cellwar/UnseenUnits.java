package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Sight;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * CellWar's secret is everything out of sight: where the enemy's units are, what they are and how
 * many. The id counter, who is out and the viewer's memory stay as they are.
 */
final class UnseenUnits implements Secrets<World<UnitType>> {
    @Override
    public World<UnitType> disguise(World<UnitType> world, Seat viewer, Chance random) {
        Sight<UnitType> sight = world.sight(viewer);
        List<Position> unseen = new ArrayList<>();
        for (int y = 0; y < world.height(); y++) {
            for (int x = 0; x < world.width(); x++) {
                if (!sight.sees(x, y)) {
                    unseen.add(new Position(x, y));
                }
            }
        }
        for (Entity<UnitType> unit : world.entities()) {
            if (!sight.sees((int) unit.x(), (int) unit.y())) {
                changeAtRandom(unit, random.pick(unseen), random);
            }
        }
        world.settle();
        return world;
    }

    private static void changeAtRandom(Entity<UnitType> unit, Position elsewhere, Chance random) {
        World<UnitType> world = unit.world();
        if (world.isFree(elsewhere.x(), elsewhere.y())) {
            unit.moveTo(elsewhere.x(), elsewhere.y());
        }
        int change = random.below(6);
        if (change == 0) {
            Fortification.digIn(unit);
        } else if (change == 1) {
            unit.become(Factory.TYPE);
        } else if (change == 2
                && world.entities(Objects.requireNonNull(unit.owner()), any -> true)
                                .size()
                        > 1) {
            unit.remove();
        }
    }
}
