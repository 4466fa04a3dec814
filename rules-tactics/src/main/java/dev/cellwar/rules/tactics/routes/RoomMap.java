package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** The open ground between some obstacles, as linked rooms. It knows what can reach what, and is immutable. */
final class RoomMap {
    private static final Comparator<Room> BY_CORNER =
            Comparator.<Room>comparingLong(room -> room.left).thenComparingLong(room -> room.top);

    final Obstacles obstacles;
    /** The number of rooms that a search may have to visit one by one. */
    final int junctions;

    private final Room[] byCorner;

    RoomMap(Obstacles obstacles) {
        this.obstacles = obstacles;
        List<Room> rooms = RoomSweep.rooms(obstacles);
        byCorner = rooms.stream().sorted(BY_CORNER).toArray(Room[]::new);
        Halls.divide(rooms);
        for (int id = 0; id < rooms.size(); id++) {
            rooms.get(id).id = id;
            markRegion(rooms.get(id), id + 1);
        }
        junctions = Corridors.shorten(rooms);
    }

    /** Returns whether there is a way between two open cells. */
    boolean connects(Cell one, Cell other) {
        return roomOf(one).region == roomOf(other).region;
    }

    /** Returns the room of an open cell. */
    Room roomOf(Cell cell) {
        long left = cell.x() - obstacles.clearSteps(cell, Direction.WEST);
        int found = Arrays.binarySearch(byCorner, new Room(left, left, cell.y()), BY_CORNER);
        return byCorner[found >= 0 ? found : -found - 2];
    }

    private static void markRegion(Room first, int region) {
        if (first.region != 0) {
            return;
        }
        first.region = region;
        Deque<Room> pending = new ArrayDeque<>(List.of(first));
        while (!pending.isEmpty()) {
            for (Link link : pending.pop().links) {
                if (link.to().region == 0) {
                    link.to().region = region;
                    pending.push(link.to());
                }
            }
        }
    }
}
