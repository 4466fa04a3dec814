package dev.cellwar.rules.seabattle;

import java.util.List;

/**
 * What a player knows of one board. Ships are listed longest first, then in reading order.
 *
 * @param placed whether its fleet has been placed
 * @param cells a mark for each cell, at index {@code y * width + x}
 * @param ships the ships in sight: all on a board that is shown, and the sunk ones on a hidden board
 * @param sunk the ships that have been sunk
 * @param afloat the lengths of the fleet's other ships
 */
public record BoardView(boolean placed, List<Mark> cells, List<Ship> ships, List<Ship> sunk, List<Integer> afloat) {}
