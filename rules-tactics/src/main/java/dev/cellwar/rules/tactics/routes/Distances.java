package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;

/** How far cells are from one goal, on one map. It is immutable. */
final class Distances {
    /** A map with no more junctions is searched whole. */
    static final int FEW_JUNCTIONS = 64;
    /** The longest detour that is looked for at first, and by how much it grows each time. */
    private static final int DETOUR = 16;

    final RoomMap map;
    final Cell goal;
    private final RoomSearch fromGoal;

    private Distances(RoomMap map, Cell goal, RoomSearch fromGoal) {
        this.map = map;
        this.goal = goal;
        this.fromGoal = fromGoal;
    }

    /** Returns distances that are right for every cell. */
    static Distances everywhere(RoomMap map, Cell goal) {
        return new Distances(map, goal, new RoomSearch(map, goal, front -> true));
    }

    /**
     * Returns distances that are right on all shortest paths from one cell, and elsewhere never too short.
     *
     * @param start a cell from which there is a way
     * @param atLeast a length that the way is known to have
     */
    static Distances onTheWay(RoomMap map, Cell start, Cell goal, long atLeast) {
        if (map.junctions <= FEW_JUNCTIONS) {
            return everywhere(map, goal);
        }
        for (long detour = DETOUR; ; detour = Math.multiplyExact(detour, DETOUR)) {
            long longest = atLeast + detour;
            RoomSearch search = new RoomSearch(map, goal, front -> front.stepsTo(start.x(), start.y()) <= longest);
            Distances distances = new Distances(map, goal, search);
            if (distances.from(start) <= longest) {
                return distances;
            }
        }
    }

    /** Returns the number of steps from an open cell. */
    long from(Cell cell) {
        return RoomSearch.upToJunctions(map, cell).meet(fromGoal);
    }

    /** Returns a measure of the work that they took, and of the memory that they hold. */
    int cost() {
        return fromGoal.roomsReached();
    }
}
