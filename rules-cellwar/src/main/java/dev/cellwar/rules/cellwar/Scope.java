package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.World;
import java.util.Comparator;
import java.util.List;

/**
 * What one call of a plug-in's code may see and do, through {@link Piece}s and {@link Cell}s.
 *
 * @param subject the unit whose code it is
 * @param isCondition whether it only decides what is legal, and so sees no more than the player and changes nothing
 * @param depth the number of hits that led to it
 */
record Scope(Entity<UnitType> subject, boolean isCondition, int depth) {
    static Scope asking(Entity<UnitType> subject) {
        return new Scope(subject, true, 0);
    }

    static Scope acting(Entity<UnitType> subject) {
        return new Scope(subject, false, 0);
    }

    World<UnitType> world() {
        return subject.world();
    }

    Piece piece(Entity<UnitType> entity) {
        return new Piece(this, entity);
    }

    Cell cell(long x, long y) {
        return new Cell(this, new Position((int) x, (int) y));
    }

    boolean sees(Position cell) {
        return world().contains(cell.x(), cell.y()) && (!isCondition || Target.isSeen(subject, cell.x(), cell.y()));
    }

    /** Returns whether it may know what views show of one's own units only. */
    boolean knowsAllOf(Entity<UnitType> unit) {
        return !isCondition || unit.owner() == subject.owner();
    }

    /** Returns what it sees within a distance of an area, in order of id. */
    List<Piece> within(Area area, int distance) {
        return world().within(area, type -> new Range(0, distance)).stream()
                .filter(this::seesPartOf)
                .sorted(Comparator.comparingInt(Entity::id))
                .map(this::piece)
                .toList();
    }

    void requireChangesAllowed() {
        if (isCondition) {
            throw new IllegalStateException("a condition must change nothing");
        }
    }

    private boolean seesPartOf(Entity<UnitType> unit) {
        return Squares.cells(Position.of(unit), unit.type().footprint()).stream()
                .anyMatch(this::sees);
    }
}
