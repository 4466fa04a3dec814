package dev.cellwar.rules.seabattle.bots;

/**
 * What each trait of a place adds to the logarithm of its odds.
 *
 * @param water for each cell that a sinking there would clear, and no other known ship does
 * @param waterBeyondLongShips the same, leaving known boats aside
 * @param corner for lying in a corner
 * @param edge for lying along an edge
 * @param secondLine for lying along the line next to an edge
 * @param thirdLine for lying one line further in
 */
public record PlaceWeights(
        double water, double waterBeyondLongShips, double corner, double edge, double secondLine, double thirdLine) {}
