package dev.cellwar.rules.tactics.routes;

import java.util.List;

/**
 * Gives rooms with many doors a tree of porches: strips of their top or bottom row, with a few doors each.
 * Otherwise a search would carry the front from every door to every other.
 */
final class Halls {
    private static final int MOST_DOORS = 4;

    private Halls() {}

    /** Adds the porches to a list of rooms as {@link RoomSweep} makes them. */
    static void divide(List<Room> rooms) {
        for (Room room : List.copyOf(rooms)) {
            if (room.links.size() > 2 * MOST_DOORS) {
                List<Link> doors = List.copyOf(room.links);
                room.links.clear();
                attach(
                        room,
                        room.top,
                        doors.stream()
                                .filter(door -> door.firstRow() < room.top)
                                .toList(),
                        room,
                        rooms);
                attach(
                        room,
                        room.bottom,
                        doors.stream()
                                .filter(door -> door.firstRow() > room.bottom)
                                .toList(),
                        room,
                        rooms);
            }
        }
    }

    /** Hangs some of a hall's doors on the hall itself, or on one of its porches. */
    private static void attach(Room hall, long row, List<Link> doors, Room parent, List<Room> rooms) {
        if (doors.size() <= MOST_DOORS) {
            for (Link door : doors) {
                parent.links.add(door);
                door.to().links.replaceAll(back -> back.to().equals(hall) ? back.leadingTo(parent) : back);
            }
            return;
        }
        parent.isHall = true;
        int half = doors.size() / 2;
        for (List<Link> some : List.of(doors.subList(0, half), doors.subList(half, doors.size()))) {
            long left = Math.max(hall.left, some.get(0).left().least() - 1);
            long right = Math.min(hall.right, some.get(some.size() - 1).left().most() + 1);
            Room porch = new Room(left, right, row);
            rooms.add(porch);
            parent.links.add(Link.door(porch, row, left, right));
            porch.links.add(Link.door(parent, row, left, right));
            attach(hall, row, some, porch, rooms);
        }
    }
}
