package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.Factory;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A view of a match for two, arranged for the questions that the league's opponents ask. */
final class Field {
    final CellWarView view;

    private final @Nullable Unit[] units;

    Field(CellWarView view) {
        this.view = view;
        units = new Unit[view.width() * view.height()];
        view.otherUnits().forEach(unit -> units[index(unit.position())] = unit);
        view.myUnits().forEach(unit -> units[index(unit.position())] = unit);
    }

    static boolean isFactory(Unit unit) {
        return unit.unitType().type().equals(Factory.TYPE);
    }

    static boolean isDugIn(Unit unit) {
        return unit.unitType().type().isFortified();
    }

    /** Returns whether a unit is one of the player's Factories, or on its way to becoming one. */
    static boolean isSite(Unit unit) {
        return unit instanceof OwnUnit && (isFactory(unit) || isDugIn(unit));
    }

    static double straightDistance(Position one, Position other) {
        int dx = one.x() - other.x();
        int dy = one.y() - other.y();
        return Math.sqrt(dx * dx + dy * dy);
    }

    @Nullable
    Unit at(Position cell) {
        return units[index(cell)];
    }

    /** Counts the neighbours of a cell that pass a test, which is given null for an empty one. */
    private int neighbours(Position cell, Predicate<@Nullable Unit> test) {
        int count = 0;
        for (int y = Math.max(0, cell.y() - 1); y <= Math.min(view.height() - 1, cell.y() + 1); y++) {
            for (int x = Math.max(0, cell.x() - 1); x <= Math.min(view.width() - 1, cell.x() + 1); x++) {
                count += (x != cell.x() || y != cell.y()) && test.test(units[y * view.width() + x]) ? 1 : 0;
            }
        }
        return count;
    }

    int room(Position cell) {
        return neighbours(cell, unit -> unit == null);
    }

    int threats(Position cell) {
        return neighbours(cell, unit -> unit instanceof OtherUnit && unit.visible() && !isFactory(unit));
    }

    int friends(Position cell, OwnUnit except) {
        return neighbours(cell, unit -> unit instanceof OwnUnit && unit.id() != except.id() && !isFactory(unit));
    }

    int attackers(Position cell) {
        return neighbours(cell, unit -> unit instanceof OwnUnit own && !own.acted() && !isFactory(own));
    }

    int sitesBeside(Position cell) {
        return neighbours(cell, unit -> unit != null && isSite(unit));
    }

    /** Counts the player's Factories that would be left with little room if a cell were taken. */
    int cramps(Position cell) {
        return neighbours(cell, unit -> unit instanceof OwnUnit && isFactory(unit) && room(unit.position()) <= 2);
    }

    int count(Predicate<Unit> test) {
        int count = 0;
        for (OwnUnit unit : view.myUnits()) {
            count += test.test(unit) ? 1 : 0;
        }
        return count;
    }

    /** Returns the number of steps to the nearest enemy in sight, or 99. */
    int enemyDistance(Position cell) {
        int least = 99;
        for (OtherUnit enemy : view.otherUnits()) {
            least = enemy.visible() ? Math.min(least, enemy.position().distanceTo(cell)) : least;
        }
        return least;
    }

    /** Returns where the nearest known enemy that passes a test is, or else the given cell. */
    Position nearestEnemy(Position from, Predicate<OtherUnit> test, Position otherwise) {
        Position nearest = null;
        for (OtherUnit enemy : view.otherUnits()) {
            if (test.test(enemy)
                    && (nearest == null
                            || straightDistance(from, enemy.position()) < straightDistance(from, nearest))) {
                nearest = enemy.position();
            }
        }
        return nearest == null ? otherwise : nearest;
    }

    /** Returns the enemy's starting cell, or once that is in sight a corner that changes now and then. */
    Position enemyGround() {
        int right = view.width() - 2;
        int bottom = view.height() - 2;
        Position start = view.playerId() == 1 ? new Position(right, bottom) : new Position(1, 1);
        var corners = List.of(
                new Position(1, 1), new Position(right, 1), new Position(right, bottom), new Position(1, bottom));
        return view.tile(start).isVisible() ? corners.get(view.round() / 8 % 4) : start;
    }

    Position home() {
        return view.playerId() == 1 ? new Position(1, 1) : new Position(view.width() - 2, view.height() - 2);
    }

    private int index(Position cell) {
        return cell.y() * view.width() + cell.x();
    }
}
