package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A unit or a neutral thing, as a unit's code meets it. It is valid for one call of that code.
 *
 * <p>In a condition, pieces and {@linkplain Cell cells} show only what the player sees, and changing
 * anything is a fault, so what is legal never tells what the fog hides. In an effect or a reaction they
 * show the whole map. A change that cannot be made, such as a move to a taken cell or any harm to
 * an {@linkplain UnitType#obstacle obstacle}, does nothing.
 */
public final class Piece {
    private final Scope scope;
    private final Entity<UnitType> entity;

    Piece(Scope scope, Entity<UnitType> entity) {
        this.scope = scope;
        this.entity = entity;
    }

    /** Returns what it is. */
    public UnitType type() {
        return entity.type();
    }

    /** Returns its player, or nothing if it is neutral. */
    public Optional<Seat> owner() {
        return Optional.ofNullable(entity.owner());
    }

    /** Returns whether both belong to one player. */
    public boolean isFriendOf(Piece other) {
        return entity.owner() != null && entity.owner() == other.entity.owner();
    }

    /** Returns whether the two belong to different players. A neutral thing is nobody's friend or enemy. */
    public boolean isEnemyOf(Piece other) {
        return entity.owner() != null && other.entity.owner() != null && !isFriendOf(other);
    }

    /** Returns whether it is still on the map. */
    public boolean isAlive() {
        return entity.isAlive();
    }

    /** Returns its cell, the top left one if it has several, or the one that it last stood on. */
    public Cell cell() {
        return scope.cell(entity.x(), entity.y());
    }

    /** Returns the cells on the map that touch it, row by row. */
    public List<Cell> neighbours() {
        List<Cell> neighbours = new ArrayList<>();
        int side = type().footprint();
        for (int dy = -1; dy <= side; dy++) {
            for (int dx = -1; dx <= side; dx++) {
                boolean isOwn = dx >= 0 && dy >= 0 && dx < side && dy < side;
                if (!isOwn && scope.world().contains(entity.x() + dx, entity.y() + dy)) {
                    neighbours.add(cell().offset(dx, dy));
                }
            }
        }
        return neighbours;
    }

    /** Returns the number of steps between the nearest cells of the two: 1 for neighbours. */
    public int distanceTo(Piece other) {
        return (int) entity.area().distanceTo(other.entity.area());
    }

    /** Returns the other pieces within a distance, in order of id. */
    public List<Piece> within(int distance) {
        return scope.within(entity.area(), distance).stream()
                .filter(piece -> !piece.equals(this))
                .toList();
    }

    /** Returns whether its type has an attribute. */
    public boolean has(Attribute attribute) {
        return entity.has(attribute);
    }

    /** Returns the value of an attribute that it {@linkplain #has has}. */
    public long get(Attribute attribute) {
        return entity.get(attribute);
    }

    /** Changes an attribute that it {@linkplain #has has}. */
    public void set(Attribute attribute, long value) {
        scope.requireChangesAllowed();
        entity.set(attribute, value);
    }

    /** Adds to an attribute that it {@linkplain #has has}, and returns the new value. */
    public long add(Attribute attribute, long change) {
        set(attribute, Math.addExact(get(attribute), change));
        return get(attribute);
    }

    /** Returns the actions that it still has in its player's turn: this one, or else the next. */
    public int actionsLeft() {
        return scope.knowsAllOf(entity) ? ActionsLeft.of(entity) : type().actionsPerTurn();
    }

    /**
     * Sets the actions that it still has in its player's turn: this one, or else the next. An action is counted before
     * its effect runs.
     */
    public void setActionsLeft(int actions) {
        scope.requireChangesAllowed();
        ActionsLeft.set(entity, actions);
    }

    /**
     * Hits another piece from where it stands. That destroys it, even if it is fortified, unless its type
     * says {@linkplain UnitType#whenHit what a hit does}.
     */
    public void hit(Piece target) {
        if (target.mayChange()) {
            Combat.hit(entity, target.entity, scope.depth());
        }
    }

    /** Destroys it, whatever a hit would do. */
    public void destroy() {
        if (mayChange()) {
            entity.remove();
        }
    }

    /** Turns it into another type of the same size, with that type's starting attributes. */
    public void become(UnitType type) {
        if (mayChange()) {
            if (!type.mayBelongTo(entity.owner())) {
                throw new IllegalArgumentException(type + (entity.owner() == null ? " is never" : " is always")
                        + " neutral, so this " + type() + " cannot become one");
            }
            entity.become(type);
            UnitKind.fresh(type).applyTo(entity);
        }
    }

    /** Moves it at any distance, and returns false if there is no room. */
    public boolean moveTo(Cell cell) {
        Position to = cell.position();
        if (!mayChange() || !Squares.isFree(scope.world(), to.x(), to.y(), type().footprint(), entity)) {
            return false;
        }
        entity.moveTo(to.x(), to.y());
        // Its owner sees where it came to, even if it is lost there before the move is over.
        scope.world().settle();
        return true;
    }

    /**
     * Makes a unit for its own player, which acts from that player's next turn, or an obstacle. It makes
     * nothing if there is no room, or if it is neutral and the type never is.
     */
    public Optional<Piece> make(UnitType type, Cell cell) {
        return place(UnitKind.fresh(type), type.isObstacle() ? null : entity.owner(), cell);
    }

    /** Makes a neutral thing, if there is room. */
    public Optional<Piece> makeNeutral(UnitType type, Cell cell) {
        if (!type.mayBelongTo(null)) {
            throw new IllegalArgumentException(type + " is never neutral");
        }
        return place(UnitKind.fresh(type), null, cell);
    }

    /**
     * Takes another piece for its own side, and returns it. The old owner has lost a unit; the new one gains
     * a unit with the same attributes and cargo and the next id, as if it had just been made.
     */
    public Optional<Piece> capture(Piece other) {
        if (!other.mayChange()
                || other.entity.owner() == entity.owner()
                || !other.type().mayBelongTo(entity.owner())) {
            return Optional.empty();
        }
        Combat.take(other.entity, Combat.Exit.CAPTURED);
        Optional<Piece> captured = place(UnitKind.of(other.entity.sighting()), entity.owner(), other.cell());
        captured.ifPresent(piece -> Cargo.set(piece.entity, Cargo.of(other.entity)));
        return captured;
    }

    /** Returns what it carries, in the order of loading. Only its own player knows. */
    public List<UnitKind> cargo() {
        return scope.knowsAllOf(entity) ? Cargo.of(entity) : List.of();
    }

    /** Takes another piece off the map, and carries it and its cargo. What is carried is lost with the carrier. */
    public void load(Piece other) {
        if (other.mayChange() && isAlive() && !equals(other)) {
            List<UnitKind> cargo = new ArrayList<>(cargo());
            cargo.add(UnitKind.of(other.entity.sighting()));
            cargo.addAll(other.cargo());
            Cargo.set(entity, cargo);
            Combat.take(other.entity, isFriendOf(other) ? Combat.Exit.LOADED : Combat.Exit.CAPTURED);
        }
    }

    /** Puts down the first thing that it carries, if there is room, as if it had just {@linkplain #make made} it. */
    public Optional<Piece> unload(Cell cell) {
        scope.requireChangesAllowed();
        List<UnitKind> cargo = cargo();
        Optional<Piece> unloaded = cargo.isEmpty() ? Optional.empty() : place(cargo.get(0), entity.owner(), cell);
        if (unloaded.isPresent()) {
            Cargo.set(entity, cargo.subList(1, cargo.size()));
        }
        return unloaded;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Piece piece && entity.equals(piece.entity);
    }

    @Override
    public int hashCode() {
        return entity.id();
    }

    @Override
    public String toString() {
        return type() + " at " + cell();
    }

    private Optional<Piece> place(UnitKind kind, @Nullable Seat owner, Cell cell) {
        scope.requireChangesAllowed();
        Position at = cell.position();
        return kind.type().mayBelongTo(owner)
                        && Squares.isFree(
                                scope.world(), at.x(), at.y(), kind.type().footprint(), null)
                ? Optional.of(scope.piece(kind.spawn(scope.world(), owner, at)))
                : Optional.empty();
    }

    /** Only an obstacle's own code changes it. */
    private boolean mayChange() {
        scope.requireChangesAllowed();
        return isAlive() && (!type().isObstacle() || entity.equals(scope.subject()));
    }
}
