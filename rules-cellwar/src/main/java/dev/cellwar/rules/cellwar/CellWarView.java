package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.JsonForm;
import java.util.ArrayList;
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
 * @param neutralUnits each thing in the tiles that belongs to nobody, once, as last seen, by id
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
        Seats playersLeft,
        List<NeutralUnit> neutralUnits)
        implements JsonForm<Record> {
    /** Makes a view without neutral things. */
    public CellWarView(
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
        this(playerId, width, height, currentPlayer, round, winner, tiles, myUnits, otherUnits, playersLeft, List.of());
    }

    /** A unit or a neutral thing on the map. */
    public interface Thing {
        /** Returns the id, which one counter gives to all of them. */
        int id();

        /** Returns what it is. */
        UnitKind unitType();

        /** Returns where it is: its top left cell, if it has several. */
        Position position();

        /** Returns whether any of its cells is in sight now. */
        default boolean visible() {
            return true;
        }

        /** Returns the cells that it takes, row by row. */
        default List<Position> cells() {
            return Squares.cells(position(), unitType().type().footprint());
        }
    }

    /** A unit on the map, the player's or not. */
    public interface Unit extends Thing {
        /** Returns the player that it belongs to. */
        Seat owner();
    }

    /**
     * A legal move of one unit, with what a menu needs to offer it.
     *
     * @param ability the name of the ability that it uses
     * @param dx from the unit's position to the cell that it aims at
     * @param dy the same, downwards
     * @param move what to play
     */
    public record Order(String ability, int dx, int dy, CellWarMove move) {}

    /**
     * One of the player's own units.
     *
     * @param id its id
     * @param owner the player
     * @param unitType what it is
     * @param position where it is
     * @param acted whether it has used up its actions in the turn going on
     * @param validActions the directions in which it may act now
     * @param blocked whether it is a Factory with no empty neighbour, which dies if the turn ends so
     * @param actionsLeft the actions that it still has in the player's turn: this one, or else the next
     * @param orders all that it may do now, if it is large or has an {@link AimedAbility}; otherwise none
     * @param cargo what it carries
     */
    public record OwnUnit(
            int id,
            Seat owner,
            UnitKind unitType,
            Position position,
            boolean acted,
            List<Direction> validActions,
            boolean blocked,
            int actionsLeft,
            List<Order> orders,
            List<UnitKind> cargo)
            implements Unit, JsonForm<Record> {
        /** Makes a unit with one action a turn, no orders and no cargo. */
        public OwnUnit(
                int id,
                Seat owner,
                UnitKind unitType,
                Position position,
                boolean acted,
                List<Direction> validActions,
                boolean blocked) {
            this(id, owner, unitType, position, acted, validActions, blocked, acted ? 0 : 1, List.of(), List.of());
        }

        /** Returns this unit's action in a direction. */
        public CellWarMove.Action towards(Direction direction) {
            return new CellWarMove.Action(id, direction);
        }

        @Override
        public Record jsonForm() {
            return ViewJson.of(this);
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

    /**
     * A thing that belongs to nobody, as it was last seen.
     *
     * @param id its id
     * @param unitType what it was
     * @param position where it was
     * @param visible whether it is in sight now
     */
    public record NeutralUnit(int id, UnitKind unitType, Position position, boolean visible) implements Thing {}

    /** Returns the player's units, then the others, then the neutral things. */
    public List<Thing> things() {
        List<Thing> things = new ArrayList<>(myUnits);
        things.addAll(otherUnits);
        things.addAll(neutralUnits);
        return things;
    }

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
        return myUnits.stream()
                .filter(unit -> !unit.validActions().isEmpty() || !unit.orders().isEmpty())
                .toList();
    }

    @Override
    public Record jsonForm() {
        return ViewJson.of(this);
    }
}
