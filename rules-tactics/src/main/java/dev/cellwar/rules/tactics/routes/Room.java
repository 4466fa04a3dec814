package dev.cellwar.rules.tactics.routes;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of open cells, so that between two of them the direct way is a shortest. Fixed once its map is built. */
final class Room {
    final long left;
    final long right;
    final long top;
    long bottom;

    /** Its number in its map. */
    int id;
    /** Rooms between which there is a way have the same number, from 1. */
    int region;
    /** Whether it is still a junction after {@link Corridors#shorten}. */
    boolean isJunction = true;
    /** Whether so many ways lead into it that a search should not compare them all. */
    boolean isHall;

    final List<Link> links = new ArrayList<>(2);

    Room(long left, long right, long top) {
        this.left = left;
        this.right = right;
        this.top = top;
        bottom = top;
    }
}
