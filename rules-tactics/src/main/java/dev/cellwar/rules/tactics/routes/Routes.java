package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The routes round one map's fixed obstacles, for marchers of one size. It keeps what it has worked out, but
 * its answers and its JSON depend on the obstacles alone, so copies of a world share it, on any threads.
 */
public final class Routes implements JsonForm<List<Area>> {
    private static final int MOST_WAYPOINTS = 64;
    /** The dearer a search can be, the more waypoints are planned with it. */
    private static final int JUNCTIONS_A_WAYPOINT = 16;

    private final Obstacles obstacles;
    // Made when a way is first blocked.
    private @Nullable RoomMap rooms;
    private @Nullable SharedDistances distances;
    private @Nullable RoomMap wallRooms;

    /** Prepares for marchers that cover a square with some side. */
    public Routes(long width, long height, List<Area> fixedObstacles, int side) {
        int overhang = side - 1;
        List<Area> blocks = fixedObstacles.stream()
                .map(area -> barred(area, overhang, width - overhang, height - overhang))
                .toList();
        obstacles = new Obstacles(width - overhang, height - overhang, blocks);
    }

    /**
     * Returns the cells to head straight for in turn, or none if there is no way. They may end short of the
     * goal, since a whole route can be as long as the obstacles are many: ask again from the last.
     */
    public List<Cell> waypoints(Cell from, Cell goal) {
        if (!obstacles.isOpen(from) || !obstacles.isOpen(goal)) {
            return List.of();
        }
        return obstacles.isClear(from, goal) ? List.of(goal) : List.copyOf(detour(from, goal));
    }

    @Override
    public List<Area> jsonForm() {
        return obstacles.blocks;
    }

    private synchronized List<Cell> detour(Cell from, Cell goal) {
        if (rooms == null || distances == null) {
            rooms = new RoomMap(obstacles);
            distances = new SharedDistances(rooms);
        }
        if (!rooms.connects(from, goal)) {
            return List.of();
        }
        long atLeast = Steps.between(from, goal);
        if (rooms.junctions > Distances.FEW_JUNCTIONS && obstacles.walls.size() < obstacles.blocks.size()) {
            if (wallRooms == null) {
                wallRooms = new RoomMap(new Obstacles(obstacles.width, obstacles.height, obstacles.walls));
            }
            if (wallRooms.junctions < rooms.junctions / 4) {
                Distances roundWalls = Distances.onTheWay(wallRooms, from, goal, atLeast);
                List<Cell> way = new WallsFirstPlanner(obstacles, roundWalls).waypoints(from);
                if (!way.isEmpty()) {
                    return way;
                }
                atLeast = roundWalls.from(from);
            }
        }
        int most = Math.min(MOST_WAYPOINTS, 1 + rooms.junctions / JUNCTIONS_A_WAYPOINT);
        return new RoutePlanner(obstacles, distances.onTheWay(from, goal, atLeast)).waypoints(from, most);
    }

    /** Returns where an obstacle keeps a marcher's top left cell from being, among the places where that fits. */
    private static Area barred(Area obstacle, int overhang, long columns, long rows) {
        long x = Math.max(0, obstacle.x() - overhang);
        long y = Math.max(0, obstacle.y() - overhang);
        long right = Math.min(columns, obstacle.x() + obstacle.width());
        long bottom = Math.min(rows, obstacle.y() + obstacle.height());
        return new Area(x, y, right - x, bottom - y);
    }
}
