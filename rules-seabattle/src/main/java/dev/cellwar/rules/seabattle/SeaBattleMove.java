package dev.cellwar.rules.seabattle;

import java.util.List;

/** What a player does: place a whole fleet once, in one of three ways, and then shoot. */
public sealed interface SeaBattleMove {
    /** Returns a shot at a cell such as {@code B7}. */
    static Shoot shoot(String cell) {
        Cell target = Cell.parse(cell);
        return new Shoot(target.x(), target.y());
    }

    /** Returns the placing of these ships. */
    static Place place(Ship... ships) {
        return new Place(List.of(ships));
    }

    /**
     * Places a fleet given ship by ship.
     *
     * @param ships the whole fleet, in any order
     */
    record Place(List<Ship> ships) implements SeaBattleMove {
        /** Copies the list. */
        public Place {
            ships = List.copyOf(ships);
        }
    }

    /**
     * Places a fleet drawn on a grid.
     *
     * @param cells a number for each cell, at index {@code y * width + x}: 0 for water, any other for a ship
     */
    record PlaceGrid(List<Integer> cells) implements SeaBattleMove {
        /** Copies the list. */
        public PlaceGrid {
            cells = List.copyOf(cells);
        }
    }

    /** Lets the match's own chance place the fleet. */
    record AutoPlace() implements SeaBattleMove {}

    /**
     * Shoots at a cell of the other player's board.
     *
     * @param x the column, from 0
     * @param y the row, from 0
     */
    record Shoot(int x, int y) implements SeaBattleMove {
        /** Returns the cell that is shot at. */
        public Cell cell() {
            return new Cell(x, y);
        }
    }
}
