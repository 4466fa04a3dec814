package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one player knows.
 *
 * @param playerId whose view this is; 0 in a replay's view without fog, where all units are "other"
 * @param width the number of columns
 * @param height the number of rows
 * @param currentPlayer whose turn it is
 * @param round from 1
 * @param winner null until somebody has won
 * @param tiles by row, then by column
 * @param myUnits by id
 * @param otherUnits each enemy in the tiles, once, as last seen, by id
 * @param playersLeft the players who are not out
 */
public record CellWarView(
        int playerId,
        int width,
        int height,
        Seat currentPlayer,
        int round,
        @Nullable Seat winner,
        List<List<Tile>> tiles,
        List<OwnUnit> myUnits,
        List<OtherUnit> otherUnits,
        Seats playersLeft) {

    /** A unit on the map, the player's or not. */
    public interface Unit {
        /** Returns the id, which one counter gives to all players' units. */
        int id();

        /** Returns the player that it belongs to. */
        Seat owner();

        /** Returns what it is. */
        UnitKind unitType();

        /** Returns where it is. */
        Position position();
    }

    /**
     * One of the player's own units.
     *
     * @param id its id
     * @param owner the player
     * @param unitType what it is
     * @param position where it is
     * @param acted whether it has acted in the turn going on
     * @param validActions what it may do now
     * @param blocked whether it is a Factory with no empty neighbour, which dies if the turn ends so
     */
    public record OwnUnit(
            int id,
            Seat owner,
            UnitKind unitType,
            Position position,
            boolean acted,
            List<Direction> validActions,
            boolean blocked)
            implements Unit {
        /** Returns this unit's action in a direction. */
        public CellWarMove.Action towards(Direction direction) {
            return new CellWarMove.Action(id, direction);
        }
    }

    /**
     * An enemy unit, as it was last seen.
     *
     * @param id its id
     * @param owner its player
     * @param unitType what it was
     * @param position where it was
     * @param visible whether it is in sight now
     */
    public record OtherUnit(int id, Seat owner, UnitKind unitType, Position position, boolean visible)
            implements Unit {}

    /** Returns what is known of a cell on the map. */
    public Tile tile(Position cell) {
        return tiles.get(cell.y()).get(cell.x());
    }

    /** Returns whether a cell is on the map. */
    public boolean contains(Position cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height;
    }

    /** Returns the units that may act now. */
    public List<OwnUnit> readyUnits() {
        return myUnits.stream().filter(unit -> !unit.validActions().isEmpty()).toList();
    }
}
