package dev.cellwar.rules.seabattle;

/** What a player knows of one cell. */
public enum Mark {
    /** Not shot, on a hidden board. */
    UNKNOWN,
    /** Not shot and without a ship, on a board that is shown. */
    WATER,
    /** A ship's cell that has not been shot, on a board that is shown. */
    SHIP,
    /** Not shot, but known to be empty since it is next to a sunk ship. Shooting it is a wasted miss. */
    EMPTY,
    /** Shot, and water. */
    MISS,
    /** Shot, and part of a ship that is afloat. */
    HIT,
    /** Shot, and part of a sunk ship. */
    SUNK;

    /** Returns whether the cell has been shot, and so cannot be again. */
    public boolean isShot() {
        return this == MISS || this == HIT || this == SUNK;
    }
}
