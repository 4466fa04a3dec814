package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where units fit, and how one enters the world, from a scenario or from another unit. */
final class Placement {
    private Placement() {}

    /** Puts a unit where it has room, with the values of its fields in order. */
    static Entity<UnitType> place(World<UnitType> world, UnitType type, long id, Cell cell, long[] values) {
        Entity<UnitType> unit = world.spawn(type, null, cell.x(), cell.y());
        for (int i = 0; i < values.length; i++) {
            unit.set(type.fields().get(i), values[i]);
        }
        unit.set(Attributes.ID, id);
        unit.set(Attributes.STARTING_HP, unit.get(HP));
        noteCard(unit);
        return unit;
    }

    /** Turns on what a unit's card needs, and widens the search for its auras to their present reach. */
    static void noteCard(Entity<UnitType> unit) {
        if (!unit.type().traits().isEmpty()) {
            Feature.CARD_TRAITS.turnOn(unit.world());
        }
        if (unit.type().blocksShots()) {
            Feature.SHOT_BLOCKERS.turnOn(unit.world());
        }
        for (Aura aura : unit.type().auras()) {
            Feature.AURAS.turnOn(unit.world());
            Key<Long> key = unit.type().auraReachKey();
            long reach = Blame.call(unit.type(), () -> aura.reach(unit));
            long known = Objects.requireNonNullElse(unit.world().values().get(key), 0L);
            unit.world().values().set(key, Math.max(known, reach));
        }
    }

    /** Returns whether a square is on the map and taken by nobody but one unit. A side of 0 needs only the map. */
    static boolean hasRoom(World<UnitType> world, @Nullable Entity<UnitType> unit, Cell corner, int side) {
        int overhang = Math.max(0, side - 1);
        if (!world.contains(corner.x(), corner.y()) || !world.contains(corner.x() + overhang, corner.y() + overhang)) {
            return false;
        }
        for (int cell = 0; cell < side * side; cell++) {
            Entity<UnitType> occupant = world.at(corner.x() + cell % side, corner.y() + cell / side);
            if (occupant != null && !occupant.equals(unit)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the top left cells of the free squares that touch an area, clockwise from north. */
    static Stream<Cell> freeCellsBeside(World<UnitType> world, Area centre, int side) {
        long left = centre.x() - side;
        long top = centre.y() - side;
        long right = centre.x() + centre.width();
        long bottom = centre.y() + centre.height();
        List<Cell> ring = new ArrayList<>();
        Cell cell = new Cell(centre.x(), top);
        for (Cell corner : List.of(
                new Cell(right, top), new Cell(right, bottom), new Cell(left, bottom), new Cell(left, top), cell)) {
            for (; !cell.equals(corner); cell = cell.towards(corner)) {
                ring.add(cell);
            }
        }
        return ring.stream().filter(corner -> hasRoom(world, null, corner, side));
    }

    /** Says why a scenario's unit cannot go on some cells of the map, if another unit is there. */
    static Optional<String> whoIsInTheWay(World<UnitType> world, Cell corner, int side) {
        for (int i = 0; i < side * side; i++) {
            Cell cell = corner.plus(i % side, i / side);
            Entity<UnitType> occupant = world.at(cell.x(), cell.y());
            if (occupant != null) {
                String taken = side == 1 ? "which" : "but (" + cell.x() + ", " + cell.y() + ")";
                return Optional.of(taken + " is taken by unit " + occupant.get(Attributes.ID));
            }
        }
        return Optional.empty();
    }
}
