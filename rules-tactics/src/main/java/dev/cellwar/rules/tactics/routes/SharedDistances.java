package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lets the marchers to one goal share a search of the whole map, once their own searches have cost as much. */
final class SharedDistances {
    /** How many rooms the searches that are kept may have reached in all. */
    private static final int MOST_ROOMS = 100_000;

    private static final int MOST_GOALS_COUNTED = 4096;

    private final RoomMap map;
    private final Map<Cell, Integer> spent = new HashMap<>();
    /** The one that was used longest ago comes first. */
    private final Map<Cell, Distances> kept = new LinkedHashMap<>(16, 0.75f, true);

    SharedDistances(RoomMap map) {
        this.map = map;
    }

    /** See {@link Distances#onTheWay}. */
    Distances onTheWay(Cell start, Cell goal, long atLeast) {
        Distances distances = kept.get(goal);
        if (distances != null) {
            return distances;
        }
        if (spent.getOrDefault(goal, 0) > Math.max(Distances.FEW_JUNCTIONS, map.junctions)) {
            return keep(goal);
        }
        if (spent.size() == MOST_GOALS_COUNTED) {
            spent.clear();
        }
        distances = Distances.onTheWay(map, start, goal, atLeast);
        spent.merge(goal, distances.cost(), Integer::sum);
        return distances;
    }

    private Distances keep(Cell goal) {
        spent.remove(goal);
        if (kept.size() > MOST_ROOMS / (Distances.FEW_JUNCTIONS + map.junctions)) {
            kept.remove(kept.keySet().iterator().next());
        }
        Distances distances = Distances.everywhere(map, goal);
        kept.put(goal, distances);
        return distances;
    }
}
