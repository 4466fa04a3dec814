package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Sight;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * CellWar's secret is everything out of sight: where units and neutral things are, what they are, their
 * attributes and how many there are. So are the cargo and the coming actions of any enemy, seen or not. The id
 * counter, who is out and the viewer's memory stay as they are.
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
            if (unit.owner() != viewer) {
                Cargo.set(unit, List.of());
                ActionsLeft.set(unit, unit.type().actionsPerTurn());
            }
            if (isUnseen(sight, Position.of(unit), unit.type())) {
                moveIfHidden(unit, random.pick(unseen), sight);
                changeAtRandom(unit, random);
            }
        }
        world.takeRemoved();
        world.settle();
        return world;
    }

    private static boolean isUnseen(Sight<UnitType> sight, Position corner, UnitType type) {
        return Squares.cells(corner, type.footprint()).stream().noneMatch(cell -> sight.sees(cell.x(), cell.y()));
    }

    private static void moveIfHidden(Entity<UnitType> unit, Position to, Sight<UnitType> sight) {
        if (isUnseen(sight, to, unit.type())
                && Squares.isFree(unit.world(), to.x(), to.y(), unit.type().footprint(), unit)) {
            unit.moveTo(to.x(), to.y());
        }
    }

    private static void changeAtRandom(Entity<UnitType> unit, Chance random) {
        Seat owner = unit.owner();
        boolean couldBeStandard = owner != null && unit.type().footprint() == 1;
        int change = random.below(6);
        if (change == 0 && couldBeStandard) {
            Fortification.digIn(unit);
        } else if (change == 1 && couldBeStandard) {
            unit.become(Factory.TYPE);
        } else if (change == 2
                && (owner == null || unit.world().entities(owner, any -> true).size() > 1)) {
            unit.remove();
        } else if (change == 3) {
            // Other values might be ones that the unit's own code never allows.
            UnitKind.fresh(unit.type()).applyTo(unit);
        }
    }
}
