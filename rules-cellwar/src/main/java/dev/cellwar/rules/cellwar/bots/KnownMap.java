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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A view, arranged for the questions that bots ask. */
final class KnownMap {
    private final CellWarView view;
    private final List<OtherUnit> enemies;
    private final Map<Position, Unit> units = new HashMap<>();
    private final Set<Position> neutralCells = new HashSet<>();
    private final Map<Position, Routes> routes = new HashMap<>();

    KnownMap(CellWarView view) {
        this.view = view;
        enemies = view.otherUnits().stream()
                .filter(unit -> view.playersLeft().contains(unit.owner()))
                .toList();
        view.myUnits().forEach(this::place);
        enemies.forEach(this::place);
        view.neutralUnits().forEach(thing -> neutralCells.addAll(thing.cells()));
    }

    private void place(Unit unit) {
        units.put(unit.position(), unit);
        if (unit.unitType().type().footprint() > 1) {
            unit.cells().forEach(cell -> units.put(cell, unit));
        }
    }

    CellWarView view() {
        return view;
    }

    boolean isNeutral(Position cell) {
        return neutralCells.contains(cell);
    }

    boolean isTaken(Position cell) {
        return units.containsKey(cell) || isNeutral(cell);
    }

    /** Returns the ways to a cell round the neutral things, or null if none is known and straight lines will do. */
    private @Nullable Routes routesTo(Position cell) {
        return neutralCells.isEmpty() ? null : routes.computeIfAbsent(cell, to -> new Routes(view, neutralCells, to));
    }

    /** Returns the number of steps from a cell to a goal. */
    int steps(Position from, Position goal) {
        Routes ways = routesTo(goal);
        return ways == null ? from.distanceTo(goal) : ways.steps(from);
    }

    /** Returns whether some way leads from a cell to a goal. */
    boolean connects(Position from, Position goal) {
        Routes ways = routesTo(goal);
        return ways == null || ways.reaches(from);
    }

    /** Returns about how many steps nearer to a goal one cell is than another, with few ties. */
    double progress(Position from, Position to, Position goal) {
        double straight = Math.sqrt(squaredDistance(from, goal)) - Math.sqrt(squaredDistance(to, goal));
        return neutralCells.isEmpty() ? straight : steps(from, goal) - steps(to, goal) + straight / 10;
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
            if (direction != Direction.STAY && unit != null && test.test(unit) && !isListed(unit, found)) {
                found.add(unit);
            }
        }
        return found;
    }

    private static boolean isListed(Unit unit, List<Unit> found) {
        return unit.unitType().type().footprint() > 1 && found.contains(unit);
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
        Routes ways = routesTo(from);
        Comparator<Position> straight = Comparator.comparingInt(cell -> squaredDistance(from, cell));
        Comparator<Position> nearest =
                ways == null ? straight : Comparator.comparingInt(ways::steps).thenComparing(straight);
        if (!enemies.isEmpty()) {
            return enemies.stream().map(OtherUnit::position).min(nearest).orElseThrow();
        }
        List<Position> fog = new ArrayList<>();
        List<Position> remembered = new ArrayList<>();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Tile tile = view.tiles().get(y).get(x);
                if (!tile.isVisible() && (ways == null || ways.reaches(new Position(x, y)))) {
                    (tile.knowledge() == Tile.Knowledge.FOG ? fog : remembered).add(new Position(x, y));
                }
            }
        }
        return fog.stream().min(nearest).orElseGet(() -> remembered.isEmpty() ? from : random.pick(remembered));
    }

    /** Returns the squared distance in a straight line, which unlike the number of steps has few ties. */
    private static int squaredDistance(Position one, Position other) {
        int dx = one.x() - other.x();
        int dy = one.y() - other.y();
        return dx * dx + dy * dy;
    }
}
