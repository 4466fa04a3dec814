package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Builds worlds from a view alone. */
final class GuessedWorlds {
    private GuessedWorlds() {}

    /** Returns a world with the units that the view shows, the remembered ones where they were. */
    static World<UnitType> ofKnownUnits(CellWarView view) {
        World<UnitType> world = World.fogged(view.width(), view.height());
        List<Unit> units = new ArrayList<>(view.myUnits());
        for (OtherUnit enemy : view.otherUnits()) {
            if (view.playersLeft().contains(enemy.owner())) {
                units.add(enemy);
            }
        }
        units.sort(Comparator.comparingInt(Unit::id));
        for (Unit unit : units) {
            world.skipIds(unit.id() - 1 - world.created());
            unit.unitType().spawn(world, unit.owner(), unit.position());
        }
        world.turn().begin(view.currentPlayer(), view.round());
        view.myUnits().stream()
                .filter(OwnUnit::acted)
                .forEach(unit -> Objects.requireNonNull(world.entity(unit.id())).markActed());
        return world;
    }

    /** Adds an Infantry, somewhere out of sight, for each enemy that is still in but has no known unit. */
    static World<UnitType> resample(CellWarView view, Chance random) {
        World<UnitType> world = ofKnownUnits(view);
        for (Seat enemy : view.playersLeft().list()) {
            if (!world.owners().contains(enemy)) {
                Position cell = unseenCell(view, world, random);
                world.spawn(Infantry.TYPE, enemy, cell.x(), cell.y());
            }
        }
        world.settle();
        return world;
    }

    private static Position unseenCell(CellWarView view, World<UnitType> world, Chance random) {
        List<Position> free = new ArrayList<>();
        List<Entity<UnitType>> replaceable = new ArrayList<>();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                if (!view.tiles().get(y).get(x).isVisible()) {
                    Entity<UnitType> remembered = world.at(x, y);
                    if (remembered == null) {
                        free.add(new Position(x, y));
                    } else {
                        replaceable.add(remembered);
                    }
                }
            }
        }
        if (!free.isEmpty()) {
            return random.pick(free);
        }
        // Memories fill every unseen cell, so one is out of date: that of a player who has another unit.
        Entity<UnitType> stale = replaceable.stream()
                .filter(unit -> world.entities().stream()
                                .filter(other -> other.owner() == unit.owner())
                                .count()
                        > 1)
                .findFirst()
                .orElseThrow();
        stale.remove();
        return Position.of(stale);
    }
}
