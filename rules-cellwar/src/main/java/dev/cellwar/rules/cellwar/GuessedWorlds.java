package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Sight;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Builds worlds from a view alone. */
final class GuessedWorlds {
    private GuessedWorlds() {}

    /** Returns a world with the things that the view shows, the remembered ones where they were. */
    static World<UnitType> ofKnownUnits(CellWarView view) {
        return of(view, believable(view));
    }

    private static World<UnitType> of(CellWarView view, List<Thing> byId) {
        World<UnitType> world = World.fogged(view.width(), view.height());
        for (Thing thing : byId) {
            spawn(thing, world);
        }
        world.turn().begin(view.currentPlayer(), view.round());
        for (OwnUnit own : view.myUnits()) {
            Entity<UnitType> unit = Objects.requireNonNull(world.entity(own.id()));
            ActionsLeft.set(unit, own.actionsLeft());
            Cargo.set(unit, own.cargo());
        }
        if (view.playerId() == view.currentPlayer().number()
                && view.myUnits().stream()
                        .anyMatch(own -> !own.unitType().type().hasOnlyDirections())) {
            showCellsSeenEarlierInTheTurn(view, world);
        }
        return world;
    }

    private static Entity<UnitType> spawn(Thing thing, World<UnitType> world) {
        world.skipIds(thing.id() - 1 - world.created());
        return thing.unitType().spawn(world, thing instanceof Unit unit ? unit.owner() : null, thing.position());
    }

    /** Returns what the view shows, by id, less the memories that cannot be true any more. */
    private static List<Thing> believable(CellWarView view) {
        List<Thing> things = new ArrayList<>(view.things());
        things.removeIf(
                thing -> thing instanceof Unit unit && !view.playersLeft().contains(unit.owner()));
        if (things.stream().anyMatch(thing -> thing.unitType().type().footprint() > 1)) {
            // A large thing may cover cells that were seen at different times.
            things.sort(Comparator.comparing(thing -> !thing.visible()));
            Set<Position> taken = new HashSet<>();
            things.removeIf(thing -> !claimCells(view, thing, taken));
        }
        things.sort(Comparator.comparingInt(Thing::id));
        return things;
    }

    private static boolean claimCells(CellWarView view, Thing thing, Set<Position> taken) {
        List<Position> cells = thing.cells();
        boolean seenGone = !thing.visible()
                && cells.stream().anyMatch(cell -> view.tile(cell).isVisible());
        return !seenGone && Collections.disjoint(taken, cells) && taken.addAll(cells);
    }

    /** Far targets must be in sight, and a cell stays so for the turn after the unit that saw it has moved on. */
    private static void showCellsSeenEarlierInTheTurn(CellWarView view, World<UnitType> world) {
        Sight<UnitType> sight = world.sight(view.currentPlayer());
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                if (view.tiles().get(y).get(x).isVisible()) {
                    sight.keepInSight(x, y);
                }
            }
        }
    }

    /** Gives the mover the memories that its view shows, those that cannot be true any more included. */
    private static void restoreMemories(CellWarView view, World<UnitType> world) {
        Sight<UnitType> sight = world.sight(view.currentPlayer());
        Map<Integer, List<Position>> cellsById = new HashMap<>();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Tile tile = view.tiles().get(y).get(x);
                if (tile.knowledge() == Tile.Knowledge.LAST_KNOWN && tile.unitId() == 0) {
                    sight.remember(x, y, null);
                } else if (tile.knowledge() == Tile.Knowledge.LAST_KNOWN) {
                    cellsById
                            .computeIfAbsent(tile.unitId(), id -> new ArrayList<>())
                            .add(new Position(x, y));
                }
            }
        }
        World<UnitType> past = World.fogged(view.width(), view.height());
        List<Thing> recalled = view.things().stream()
                .filter(thing -> !(thing instanceof OwnUnit) && cellsById.containsKey(thing.id()))
                .sorted(Comparator.comparingInt(Thing::id))
                .toList();
        for (Thing thing : recalled) {
            Entity<UnitType> seen = spawn(thing, past);
            // The view shows a thing once, where it was seen last.
            cellsById.getOrDefault(thing.id(), List.of()).stream()
                    .sorted(Comparator.comparing(thing.cells()::contains))
                    .forEach(cell -> sight.remember(cell.x(), cell.y(), seen));
            seen.remove();
        }
    }

    /** Adds what the set-up says is in the fog, and then an Infantry for each enemy that is still in but has no unit. */
    static World<UnitType> resample(CellWarView view, SetUp setUp, Chance random) {
        List<Thing> things = believable(view);
        FoggedUnits fogged = new FoggedUnits(view, setUp, things, random);
        things.addAll(fogged.guess());
        things.sort(Comparator.comparingInt(Thing::id));
        World<UnitType> world = of(view, things);
        world.skipIds(Math.max(0, setUp.units().size() - world.created()));
        while (!world.owners().equals(view.playersLeft())) {
            for (Seat enemy : view.playersLeft().list()) {
                if (!world.owners().contains(enemy)) {
                    Position cell = unseenCell(view, world, free -> fogged.canHaveReached(enemy, free), random);
                    world.spawn(Infantry.TYPE, enemy, cell.x(), cell.y());
                }
            }
        }
        world.takeRemoved();
        world.settle();
        showCellsSeenEarlierInTheTurn(view, world);
        restoreMemories(view, world);
        return world;
    }

    private static Position unseenCell(
            CellWarView view, World<UnitType> world, Predicate<Position> inReach, Chance random) {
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
            List<Position> near = free.stream().filter(inReach).toList();
            return random.pick(near.isEmpty() ? free : near);
        }
        // Memories fill every unseen cell, so one is out of date.
        Entity<UnitType> stale = replaceable.stream()
                .filter(unit -> isSpare(view, unit))
                .findFirst()
                .orElseThrow();
        stale.remove();
        return Position.of(stale);
    }

    /** Returns whether a thing is only remembered, and its going would still leave room for every player. */
    private static boolean isSpare(CellWarView view, Entity<UnitType> unit) {
        Seat owner = unit.owner();
        int side = unit.type().footprint();
        return Squares.cells(Position.of(unit), side).stream()
                        .noneMatch(cell -> view.tile(cell).isVisible())
                && (owner == null
                        || side > 1
                        || unit.world().entities(owner, any -> true).size() > 1);
    }
}
