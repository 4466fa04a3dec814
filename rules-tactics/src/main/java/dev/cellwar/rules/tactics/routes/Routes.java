package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.List;

/** The routes round one map's fixed obstacles, for marchers of one size. It is immutable, so copies share it. */
public final class Routes implements JsonForm<List<Area>> {
    /** Where a marcher's top left cell cannot be. */
    private final List<Area> blocks;

    private final Obstacles obstacles;

    /** Prepares for marchers that cover a square with some side. */
    public Routes(long width, long height, List<Area> fixedObstacles, int side) {
        int overhang = side - 1;
        blocks = fixedObstacles.stream()
                .map(area -> new Area(
                        area.x() - overhang, area.y() - overhang, area.width() + overhang, area.height() + overhang))
                .toList();
        obstacles = new Obstacles(width - overhang, height - overhang, blocks);
    }

    /** Returns the cells to head straight for in turn, the goal last, or none if there is no way. */
    public List<Cell> waypoints(Cell from, Cell goal) {
        return obstacles.isOpen(goal.x(), goal.y()) ? new RoutePlanner(obstacles, goal).waypointsFrom(from) : List.of();
    }

    @Override
    public List<Area> jsonForm() {
        return blocks;
    }
}
