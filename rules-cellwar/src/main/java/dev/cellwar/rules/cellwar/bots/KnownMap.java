package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Factory;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A view, arranged for the questions that bots ask. */
final class KnownMap {
    private final CellWarView view;
    private final List<OtherUnit> enemies;
    private final Map<Position, Unit> units = new HashMap<>();

    KnownMap(CellWarView view) {
        this.view = view;
        enemies = view.otherUnits().stream()
                .filter(unit -> view.playersLeft().contains(unit.owner()))
                .toList();
        view.myUnits().forEach(unit -> units.put(unit.position(), unit));
        enemies.forEach(unit -> units.put(unit.position(), unit));
    }

    static boolean isFactory(Unit unit) {
        return unit.unitType().type().equals(Factory.TYPE);
    }

    static boolean isFortified(Unit unit) {
        return unit.unitType().type().isFortified();
    }

    @Nullable
    OtherUnit enemyAt(Position cell) {
        return units.get(cell) instanceof OtherUnit enemy ? enemy : null;
    }

    /** Returns the units next to a cell that pass a test. */
    List<Unit> neighbours(Position cell, Predicate<Unit> test) {
        List<Unit> found = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Unit unit = units.get(cell.towards(direction));
            if (direction != Direction.STAY && unit != null && test.test(unit)) {
                found.add(unit);
            }
        }
        return found;
    }

    /** Counts the enemies that could attack a cell in their next turn. */
    int threatCount(Position cell) {
        return neighbours(cell, unit -> unit instanceof OtherUnit && !isFactory(unit))
                .size();
    }

    /** Counts the player's units, other than one, that could attack a cell now. */
    int readyAttackers(Position cell, OwnUnit except) {
        return neighbours(
                        cell,
                        unit -> unit instanceof OwnUnit own
                                && own.id() != except.id()
                                && !own.acted()
                                && !isFactory(own))
                .size();
    }

    int emptyNeighbours(Position cell) {
        int empty = 0;
        for (Direction direction : Direction.values()) {
            Position next = cell.towards(direction);
            empty += direction != Direction.STAY && view.contains(next) && !units.containsKey(next) ? 1 : 0;
        }
        return empty;
    }

    /** Counts Factories, and Fortifications on their way to becoming one. */
    long factoriesBuiltOrBegun() {
        return view.myUnits().stream()
                .filter(unit -> isFactory(unit) || isFortified(unit))
                .count();
    }

    /** Returns the distance to the nearest known enemy, or more than any distance if none is known. */
    int enemyDistance(Position cell) {
        return enemies.stream()
                .mapToInt(enemy -> enemy.position().distanceTo(cell))
                .min()
                .orElse(view.width() + view.height());
    }

    /** Returns where to go: the nearest known enemy, else the nearest cell never seen, else any cell out of sight. */
    Position goal(Position from, Chance random) {
        Comparator<Position> nearest = Comparator.comparingInt(cell -> squaredDistance(from, cell));
        if (!enemies.isEmpty()) {
            return enemies.stream().map(OtherUnit::position).min(nearest).orElseThrow();
        }
        List<Position> fog = new ArrayList<>();
        List<Position> remembered = new ArrayList<>();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Tile tile = view.tiles().get(y).get(x);
                if (!tile.isVisible()) {
                    (tile.knowledge() == Tile.Knowledge.FOG ? fog : remembered).add(new Position(x, y));
                }
            }
        }
        return fog.stream().min(nearest).orElseGet(() -> remembered.isEmpty() ? from : random.pick(remembered));
    }

    /** Returns the squared distance in a straight line, which unlike the number of steps has few ties. */
    static int squaredDistance(Position one, Position other) {
        int dx = one.x() - other.x();
        int dy = one.y() - other.y();
        return dx * dx + dy * dy;
    }
}
