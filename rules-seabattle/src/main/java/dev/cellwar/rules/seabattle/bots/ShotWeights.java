package dev.cellwar.rules.seabattle.bots;

/**
 * How {@link ShotScorer} shoots.
 *
 * @param longShips where it expects ships of several cells
 * @param doubt the share of its likings that it gives up for the last long ship, which may have been put anywhere
 * @param finishing the power of the chance of a hit in the odds of a shot at a wounded ship
 * @param hunting the same while long ships are afloat and none is wounded
 * @param besideAShip for the chance of a long ship on the cell's diagonals, whose sinking would clear it
 * @param whileHunting what else it likes in a cell then
 * @param forBoats what it likes in a cell when only boats are left
 * @param forLastBoat the same when only one is
 */
public record ShotWeights(
        CellWeights longShips,
        double doubt,
        double finishing,
        double hunting,
        double besideAShip,
        CellWeights whileHunting,
        CellWeights forBoats,
        CellWeights forLastBoat) {
    /** The weights of a place, and one for each unknown cell that touches it. */
    public record CellWeights(PlaceWeights place, double unknownAround) {}
}
