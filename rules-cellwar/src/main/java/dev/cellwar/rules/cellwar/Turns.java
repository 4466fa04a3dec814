package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarEvent.PlayerOut;
import dev.cellwar.rules.cellwar.CellWarEvent.TurnBegan;
import dev.cellwar.rules.cellwar.CellWarEvent.UnitLost;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import java.util.List;
import java.util.Objects;

/** What legal moves and departures do to the world, and whose turn follows. */
final class Turns {
    private Turns() {}

    static void play(World<UnitType> world, Seat mover, CellWarMove move, Context context) {
        Seats before = world.owners();
        if (move instanceof Action action) {
            Entity<UnitType> unit = Objects.requireNonNull(world.entity(action.unitId()));
            Direction direction = Direction.of(action.dx(), action.dy());
            if (context.isWatched()) {
                actAndReport(unit, direction, context);
            } else {
                act(unit, direction);
            }
            finishMove(world, before, false, context);
        } else {
            // All are judged before any dies, so that the order cannot matter.
            List<Entity<UnitType>> blocked = world.entities(mover, Turns::isBlocked);
            if (!blocked.isEmpty()) {
                blocked.forEach(Entity::remove);
                reportUnitsLost(blocked, context);
            }
            finishMove(world, before, true, context);
        }
    }

    private static void actAndReport(Entity<UnitType> unit, Direction direction, Context context) {
        Entity<UnitType> target = unit.world().at(unit.x() + direction.dx(), unit.y() + direction.dy());
        act(unit, direction);
        reportUnitsLost(target == null || direction == Direction.STAY ? List.of(unit) : List.of(unit, target), context);
    }

    static void leave(World<UnitType> world, Seat seat, Context context) {
        Seats before = world.owners();
        world.entities(seat, unit -> true).forEach(Entity::remove);
        finishMove(world, before, false, context);
    }

    static void act(Entity<UnitType> unit, Direction direction) {
        UnitType type = unit.type();
        unit.markActed();
        try {
            Objects.requireNonNull(type.abilityFor(unit, direction)).perform(unit, direction);
        } catch (RuntimeException e) {
            throw type.pluginFault(e);
        }
    }

    /** Returns whether a unit dies if its owner's turn ends now. */
    static boolean isBlocked(Entity<UnitType> unit) {
        if (!unit.type().needsEmptyNeighbour()) {
            return false;
        }
        for (int i = 0; i < Direction.COUNT; i++) {
            if (unit.world()
                    .isFree(
                            unit.x() + Direction.at(i).dx(),
                            unit.y() + Direction.at(i).dy())) {
                return false;
            }
        }
        return true;
    }

    static Seat mover(World<UnitType> world) {
        return Objects.requireNonNull(world.turn().mover());
    }

    private static void finishMove(World<UnitType> world, Seats before, boolean turnEnded, Context context) {
        world.settle();
        Seats left = world.owners();
        if (!left.equals(before)) {
            reportPlayersOut(before, left, context);
        }
        Seat mover = mover(world);
        if ((turnEnded || !left.contains(mover)) && left.size() > 1) {
            Seat next = left.after(mover);
            int round = world.turn().round() + (next.number() < mover.number() ? 1 : 0);
            world.turn().begin(next, round);
            if (context.isWatched()) {
                context.emit(Seats.ALL, new TurnBegan(next, round));
            }
        }
    }

    private static void reportPlayersOut(Seats before, Seats left, Context context) {
        if (context.isWatched()) {
            before.list().stream()
                    .filter(seat -> !left.contains(seat))
                    .forEach(seat -> context.emit(Seats.ALL, new PlayerOut(seat)));
        }
    }

    private static void reportUnitsLost(List<Entity<UnitType>> involved, Context context) {
        for (Entity<UnitType> unit : involved) {
            if (context.isWatched() && !unit.isAlive()) {
                Seat owner = Objects.requireNonNull(unit.owner());
                context.emit(Seats.of(owner), new UnitLost(owner, unit.id(), Position.of(unit)));
            }
        }
    }
}
