package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.cellwar.CellWarView.NeutralUnit;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Views as JSON. The keys that only plug-ins need are left out where they would say nothing. */
final class ViewJson {
    private record PlainView(
            int playerId,
            int width,
            int height,
            Seat currentPlayer,
            int round,
            @Nullable Seat winner,
            List<List<Tile>> tiles,
            List<OwnUnit> myUnits,
            List<OtherUnit> otherUnits,
            Seats playersLeft) {}

    private record FullView(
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
            List<NeutralUnit> neutralUnits) {}

    private record PlainUnit(
            int id,
            Seat owner,
            UnitKind unitType,
            Position position,
            boolean acted,
            List<Direction> validActions,
            boolean blocked) {}

    private record FullUnit(
            int id,
            Seat owner,
            UnitKind unitType,
            Position position,
            boolean acted,
            List<Direction> validActions,
            boolean blocked,
            int actionsLeft,
            List<Order> orders,
            List<UnitKind> cargo) {}

    private ViewJson() {}

    static Record of(CellWarView v) {
        return v.neutralUnits().isEmpty()
                ? new PlainView(
                        v.playerId(),
                        v.width(),
                        v.height(),
                        v.currentPlayer(),
                        v.round(),
                        v.winner(),
                        v.tiles(),
                        v.myUnits(),
                        v.otherUnits(),
                        v.playersLeft())
                : new FullView(
                        v.playerId(),
                        v.width(),
                        v.height(),
                        v.currentPlayer(),
                        v.round(),
                        v.winner(),
                        v.tiles(),
                        v.myUnits(),
                        v.otherUnits(),
                        v.playersLeft(),
                        v.neutralUnits());
    }

    static Record of(OwnUnit u) {
        UnitType type = u.unitType().type();
        boolean isPlain = type.hasOnlyDirections()
                && type.actionsPerTurn() == 1
                && u.actionsLeft() == (u.acted() ? 0 : 1)
                && u.cargo().isEmpty();
        return isPlain
                ? new PlainUnit(u.id(), u.owner(), u.unitType(), u.position(), u.acted(), u.validActions(), u.blocked())
                : new FullUnit(
                        u.id(),
                        u.owner(),
                        u.unitType(),
                        u.position(),
                        u.acted(),
                        u.validActions(),
                        u.blocked(),
                        u.actionsLeft(),
                        u.orders(),
                        u.cargo());
    }
}
