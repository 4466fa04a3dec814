package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.rules.seabattle.State.Placing;
import dev.cellwar.rules.seabattle.State.Shooting;
import dev.cellwar.rules.seabattle.fleet.DrawnFleetReader;
import dev.cellwar.rules.seabattle.fleet.Fleet;
import dev.cellwar.rules.seabattle.fleet.FleetPlacer;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import dev.cellwar.rules.seabattle.grid.Cells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first phase: each player places a fleet, in either order, and a draw decides who shoots first. */
final class PlacingRules {
    private static final Status BOTH_PLACE = Status.turn(Seats.first(2));
    private static final Refusal FLEET_FIRST = new Refusal("WrongPhase", "place your fleet before you shoot");

    private final FleetRules fleetRules;
    private final FleetPlacer placer;
    private final Cells allCells;

    PlacingRules(FleetRules fleetRules, FleetPlacer placer) {
        this.fleetRules = fleetRules;
        this.placer = placer;
        allCells = Cells.all(fleetRules.grid().area());
    }

    State noFleets() {
        return new Placing(unshotBoard(List.of()), unshotBoard(List.of()));
    }

    Board unshotBoard(List<Ship> ships) {
        return new Board(Fleet.of(fleetRules.grid(), ships), allCells);
    }

    Status status(State state) {
        if (state.board(Seat.FIRST).fleet().isPlaced()) {
            return Status.turn(Seat.SECOND);
        }
        return state.board(Seat.SECOND).fleet().isPlaced() ? Status.turn(Seat.FIRST) : BOTH_PLACE;
    }

    /** Returns two moves of the many. */
    List<SeaBattleMove> examples() {
        return List.of(new SeaBattleMove.AutoPlace(), new SeaBattleMove.Place(placer.example()));
    }

    List<Ship> exampleFleet() {
        return placer.example();
    }

    List<Ship> randomFleet(Chance random) {
        return placer.place(random);
    }

    @Nullable
    Refusal check(SeaBattleMove move) {
        if (move instanceof SeaBattleMove.Shoot) {
            return FLEET_FIRST;
        }
        String fault;
        try {
            fault = move instanceof SeaBattleMove.AutoPlace ? null : fleetRules.fault(shipsOf(move));
        } catch (BadInputException unreadable) {
            fault = unreadable.getMessage();
        }
        return fault == null ? null : new Refusal("InvalidFleet", fault);
    }

    State place(State state, Seat seat, SeaBattleMove move, Context context) {
        List<Ship> ships = move instanceof SeaBattleMove.AutoPlace ? randomFleet(drawSeed(context)) : shipsOf(move);
        State placed = state.with(seat, unshotBoard(ships));
        context.emit(Seats.ALL, new SeaBattleEvent.FleetPlaced(seat));
        if (!placed.board(seat.other()).fleet().isPlaced()) {
            return placed;
        }
        Seat shooter = Seat.of(context.roll(2));
        context.emit(Seats.ALL, new SeaBattleEvent.BattleBegan(shooter));
        return Shooting.between(placed.board(Seat.FIRST), placed.board(Seat.SECOND), shooter);
    }

    private List<Ship> shipsOf(SeaBattleMove move) {
        return move instanceof SeaBattleMove.PlaceGrid drawn
                ? DrawnFleetReader.read(fleetRules, drawn.cells())
                : ((SeaBattleMove.Place) move).ships();
    }

    /** Two draws keep the log short however long placing takes, and give too many seeds for an opponent to try. */
    private static Chance drawSeed(Context context) {
        long high = context.below(Integer.MAX_VALUE);
        return Chance.seeded((high << 31) | context.below(Integer.MAX_VALUE));
    }
}
