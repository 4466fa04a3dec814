package dev.cellwar.rules.tactics.routes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Takes dead ends and corridors out of a search's way, as a contraction hierarchy does. A room with at most
 * two links is bypassed: its neighbours are linked directly, and it keeps only its links out. Each pass
 * halves every corridor, so a few links lead from any room to the junctions, or to where two searches meet.
 */
final class Corridors {
    /** A pass that bypasses less than one room in so many is the last: more would only lengthen the ways out. */
    private static final int LEAST_GAIN = 32;

    private Corridors() {}

    /** Bypasses rooms, and returns the number of junctions that are left. */
    static int shorten(List<Room> rooms) {
        int junctions = rooms.size();
        for (List<Room> candidates = rooms; !candidates.isEmpty(); ) {
            // The neighbours of a bypassed room wait for the next pass, and no other room can have changed.
            List<Room> neighbours = new ArrayList<>();
            BitSet waiting = new BitSet();
            int before = junctions;
            for (Room room : candidates) {
                if (room.links.size() <= 2 && !waiting.get(room.id)) {
                    bypass(room);
                    junctions--;
                    for (Link link : room.links) {
                        if (!waiting.get(link.to().id)) {
                            waiting.set(link.to().id);
                            neighbours.add(link.to());
                        }
                    }
                }
            }
            candidates = before - junctions > before / LEAST_GAIN ? neighbours : List.of();
        }
        return junctions;
    }

    private static void bypass(Room room) {
        room.isJunction = false;
        List<Link> out = room.links;
        // A loop back into the same room is never shorter than the way across that room.
        if (out.size() == 2 && !out.get(0).to().equals(out.get(1).to())) {
            extend(out.get(0).to(), room, out.get(1));
            extend(out.get(1).to(), room, out.get(0));
        } else {
            out.forEach(link -> link.to().links.removeIf(back -> back.to().equals(room)));
        }
    }

    private static void extend(Room from, Room through, Link onward) {
        from.links.replaceAll(link -> link.to().equals(through) ? link.then(onward) : link);
    }
}
