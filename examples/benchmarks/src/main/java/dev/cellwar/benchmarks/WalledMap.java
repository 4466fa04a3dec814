package dev.cellwar.benchmarks;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Action;
import dev.cellwar.rules.tactics.Attributes;
import dev.cellwar.rules.tactics.Cell;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.ScenarioBuilder;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import dev.cellwar.rules.tactics.units.Tower;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SplittableRandom;

/** Builds a scenario of towers that do not shoot, and of marchers that do nothing else. */
final class WalledMap {
    private record Crumbling(Cell cell, int rounds) {}

    private static final Attribute ROUNDS_LEFT = new Attribute("rounds_left");
    private static final UnitType CRUMBLING = UnitType.named("crumbling")
            .fields(Attributes.HP, ROUNDS_LEFT)
            .size(2)
            .invulnerable()
            .actions(Action.onItself(UnitAbility.of("crumble", (block, itself) -> {
                block.set(ROUNDS_LEFT, block.get(ROUNDS_LEFT) - 1);
                if (block.get(ROUNDS_LEFT) == 0) {
                    block.die();
                }
            })));

    private final Queue<Crumbling> crumbling = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Set<Cell> taken = new HashSet<>();
    private final ScenarioBuilder scenario;
    private final Area whole;
    private Area starts;
    private Area goals;
    private int marcherSide = 1;
    private int units;

    WalledMap(long width, long height) {
        scenario = Scenario.onMap(width, height);
        whole = new Area(0, 0, width, height);
        starts = whole;
        goals = whole;
    }

    WalledMap line(long x, long y, int dx, int dy, int towers) {
        for (long i = 0; i < towers; i++) {
            tower(new Cell(x + i * dx, y + i * dy));
        }
        return this;
    }

    /** Adds a square with some towers a side, clockwise from its top left corner, without the one with some number. */
    WalledMap ring(long corner, int each, int missing) {
        for (int number = 0; number < 4 * each; number++) {
            long along = 2L * (number % each);
            long far = 2L * each;
            long[] offsets = {along, far, far - along, 0};
            if (number != missing) {
                tower(new Cell(corner + offsets[number / each], corner + offsets[(number / each + 3) % 4]));
            }
        }
        return this;
    }

    WalledMap scatter(int towers) {
        for (int last = units + towers; units < last; ) {
            tower(anyCell(whole));
        }
        return this;
    }

    /** Adds a block that dies in some round. Such blocks take their turns between those of the marchers. */
    WalledMap crumbling(Cell cell, int rounds) {
        if (take(cell, 2)) {
            crumbling.add(new Crumbling(cell, rounds));
        }
        return this;
    }

    WalledMap from(long x, long y, long width, long height) {
        starts = new Area(x, y, width, height);
        return this;
    }

    WalledMap to(long x, long y, long width, long height) {
        goals = new Area(x, y, width, height);
        return this;
    }

    WalledMap reversed() {
        Area oldStarts = starts;
        starts = goals;
        goals = oldStarts;
        return this;
    }

    WalledMap marchersOfSide(int side) {
        marcherSide = side;
        return this;
    }

    Scenario withMarchers(int marchers) {
        UnitType type = UnitType.named("walker").size(marcherSide).actions(Action.march());
        UnitPlugin walker = () -> type;
        for (int left = marchers; left > 0; ) {
            Cell start = anyCell(starts);
            if (take(start, marcherSide)) {
                Cell goal = anyCell(goals);
                scenario.spawn(walker, ++units, start.x(), start.y(), Map.of(Attributes.HP, 1));
                scenario.march(units, goal.x(), goal.y());
                spawnCrumbling(crumbling.size() / left--);
            }
        }
        return scenario.build();
    }

    private void spawnCrumbling(int count) {
        for (int i = 0; i < count; i++) {
            Crumbling block = crumbling.remove();
            scenario.spawn(
                    () -> CRUMBLING,
                    ++units,
                    block.cell.x(),
                    block.cell.y(),
                    Map.of(Attributes.HP, 1, ROUNDS_LEFT, block.rounds));
        }
    }

    private void tower(Cell cell) {
        if (take(cell, 2)) {
            scenario.spawn(
                    new Tower(),
                    ++units,
                    cell.x(),
                    cell.y(),
                    Map.of(Attributes.HP, 1, Tower.POWER, 0, Attributes.RANGE, 0));
        }
    }

    /** Takes a square of cells, if all are on the map and free. */
    private boolean take(Cell corner, int side) {
        Set<Cell> cells = new HashSet<>();
        for (int i = 0; i < side * side; i++) {
            cells.add(new Cell(corner.x() + i % side, corner.y() + i / side));
        }
        return corner.x() + side <= whole.width()
                && corner.y() + side <= whole.height()
                && cells.stream().noneMatch(taken::contains)
                && taken.addAll(cells);
    }

    private Cell anyCell(Area area) {
        return new Cell(area.x() + random.nextLong(area.width()), area.y() + random.nextLong(area.height()));
    }
}
