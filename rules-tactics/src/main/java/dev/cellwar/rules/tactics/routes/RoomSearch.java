package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.Cancellation;
import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Predicate;

/** The fronts that spread from one cell along the links, nearest first: Dijkstra's search. Fixed once it is made. */
final class RoomSearch {
    static final long NO_WAY = Long.MAX_VALUE;
    /** In a hall, a front is compared with this many others. One that is covered unnoticed stops at a porch. */
    private static final int COMPARED_IN_A_HALL = 8;

    private final Map<Room, List<Front>> reached = new HashMap<>();

    /** Searches from an open cell, and goes on from the fronts that pass a test. */
    RoomSearch(RoomMap map, Cell from, Predicate<Front> goesOn) {
        PriorityQueue<Front> queue = new PriorityQueue<>();
        queue.add(Front.at(map.roomOf(from), from));
        while (!queue.isEmpty()) {
            Cancellation.check();
            Front front = queue.remove();
            // A front that an obstacle has split is made whole, or the pieces would multiply.
            while (!queue.isEmpty() && front.touches(queue.element())) {
                front = front.joinedWith(queue.remove());
            }
            if (keep(front) && goesOn.test(front)) {
                for (Link link : front.room().links) {
                    if (!link.to().equals(front.previous())) {
                        queue.add(link.carry(front));
                    }
                }
            }
        }
    }

    /** Searches from a cell no further than to the junctions round it. */
    static RoomSearch upToJunctions(RoomMap map, Cell from) {
        return new RoomSearch(map, from, front -> !front.room().isJunction);
    }

    int roomsReached() {
        return reached.size();
    }

    /** Returns the length of the shortest way on which it meets another search. */
    long meet(RoomSearch other) {
        long shortest = NO_WAY;
        for (List<Front> fronts : reached.values()) {
            for (Front front : fronts) {
                shortest = Math.min(shortest, other.meet(front));
            }
        }
        return shortest;
    }

    private long meet(Front other) {
        long shortest = NO_WAY;
        for (Front front : reached.getOrDefault(other.room(), List.of())) {
            shortest = Math.min(shortest, front.stepsThrough(other));
        }
        return shortest;
    }

    /** Notes a front, unless an earlier one covers it. */
    private boolean keep(Front front) {
        List<Front> earlier = reached.computeIfAbsent(front.room(), unused -> new ArrayList<>(2));
        int oldest = front.room().isHall ? Math.max(0, earlier.size() - COMPARED_IN_A_HALL) : 0;
        for (int i = earlier.size() - 1; i >= oldest; i--) {
            if (earlier.get(i).covers(front)) {
                return false;
            }
        }
        return earlier.add(front);
    }
}
