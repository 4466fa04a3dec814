package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.world.Area;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Cuts the open cells into rooms, from the top row down, and links those that touch. A room is as wide
 * as it can be, and ends where that width changes, so there are a few for each block however large the map.
 */
final class RoomSweep {
    private static final Comparator<Room> FROM_THE_LEFT = Comparator.comparingLong(room -> room.left);

    private final List<Room> rooms = new ArrayList<>();
    /** The rooms on the current row, by their left column. */
    private final TreeMap<Long, Room> current = new TreeMap<>();
    /** How many blocks cover each blocked cell of the current row. */
    private final Map<Long, Integer> cover = new HashMap<>();

    private final List<Room> ended = new ArrayList<>();
    private final List<Room> begun = new ArrayList<>();
    private long row;

    private RoomSweep() {}

    /** Returns the rooms, from the top. Each has its links up and then its links down, both from the left. */
    static List<Room> rooms(Obstacles obstacles) {
        return new RoomSweep().run(obstacles);
    }

    private List<Room> run(Obstacles obstacles) {
        List<Area> byTop = sorted(obstacles.blocks, Comparator.comparingLong(Area::y));
        List<Area> byEnd = sorted(obstacles.blocks, Comparator.comparingLong(RoomSweep::rowBelow));
        begin(0, obstacles.width - 1);
        for (int tops = 0, ends = 0; row < obstacles.height; ) {
            // Blocks come before they go, so that a wall that goes on does not end the rooms beside it.
            while (tops < byTop.size() && byTop.get(tops).y() == row) {
                add(byTop.get(tops++));
            }
            while (ends < byEnd.size() && rowBelow(byEnd.get(ends)) == row) {
                remove(byEnd.get(ends++));
            }
            finishRow();
            row = Math.min(
                    tops < byTop.size() ? byTop.get(tops).y() : obstacles.height,
                    ends < byEnd.size() ? rowBelow(byEnd.get(ends)) : obstacles.height);
        }
        current.values().forEach(room -> room.bottom = obstacles.height - 1);
        return rooms;
    }

    private void add(Area block) {
        for (long x = block.x(); x < block.x() + block.width(); x++) {
            if (cover.merge(x, 1, Integer::sum) == 1) {
                Room room = end(Objects.requireNonNull(current.floorKey(x)));
                begin(room.left, x - 1);
                begin(x + 1, room.right);
            }
        }
    }

    private void remove(Area block) {
        for (long x = block.x(); x < block.x() + block.width(); x++) {
            if (cover.computeIfPresent(x, (unused, count) -> count == 1 ? null : count - 1) == null) {
                Map.Entry<Long, Room> before = current.lowerEntry(x);
                long left = before != null && before.getValue().right == x - 1 ? end(before.getKey()).left : x;
                begin(left, current.containsKey(x + 1) ? end(x + 1).right : x);
            }
        }
    }

    private void begin(long left, long right) {
        if (left <= right) {
            Room room = new Room(left, right, row);
            current.put(left, room);
            begun.add(room);
        }
    }

    private Room end(long left) {
        Room room = Objects.requireNonNull(current.remove(left));
        room.bottom = row - 1;
        if (room.top < row) {
            ended.add(room);
        }
        return room;
    }

    private void finishRow() {
        begun.removeIf(room -> room.bottom < room.top);
        begun.sort(FROM_THE_LEFT);
        ended.sort(FROM_THE_LEFT);
        int first = 0;
        for (Room above : ended) {
            while (first < begun.size() && begun.get(first).right < above.left - 1) {
                first++;
            }
            for (int i = first; i < begun.size() && begun.get(i).left <= above.right + 1; i++) {
                link(above, begun.get(i), row);
                link(begun.get(i), above, row - 1);
            }
        }
        rooms.addAll(begun);
        begun.clear();
        ended.clear();
    }

    /** A diagonal step reaches one column past the room that it leaves. */
    private static void link(Room from, Room to, long row) {
        from.links.add(Link.door(to, row, Math.max(from.left - 1, to.left), Math.min(from.right + 1, to.right)));
    }

    private static long rowBelow(Area block) {
        return block.y() + block.height();
    }

    private static List<Area> sorted(List<Area> blocks, Comparator<Area> order) {
        return blocks.stream().sorted(order).toList();
    }
}
