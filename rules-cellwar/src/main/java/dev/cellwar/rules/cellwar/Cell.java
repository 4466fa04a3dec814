package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Area;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cell, as a unit's code meets it. In a condition it shows only what the player sees: see {@link Piece}. */
public final class Cell {
    private final Scope scope;
    private final Position position;

    Cell(Scope scope, Position position) {
        this.scope = scope;
        this.position = position;
    }

    /** Returns where it is. */
    public Position position() {
        return position;
    }

    /** Returns the cell along a vector, which may be off the map. */
    public Cell offset(int dx, int dy) {
        return scope.cell(position.x() + dx, position.y() + dy);
    }

    /** Returns whether it is on the map and empty. In a condition, a cell out of sight is not. */
    public boolean isFree() {
        return scope.sees(position) && scope.world().isFree(position.x(), position.y());
    }

    /** Returns what takes it. */
    public Optional<Piece> piece() {
        return scope.sees(position)
                ? Optional.ofNullable(scope.world().at(position.x(), position.y()))
                        .map(scope::piece)
                : Optional.empty();
    }

    /** Returns what is on it or within a distance of it, in order of id. */
    public List<Piece> within(int distance) {
        return scope.within(new Area(position.x(), position.y(), 1, 1), distance);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && position.equals(cell.position);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    @Override
    public String toString() {
        return position.toString();
    }
}
