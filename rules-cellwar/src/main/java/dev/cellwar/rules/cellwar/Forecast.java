package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Plays a move on a world built from a view, so that the result can tell nothing that the view does not. */
final class Forecast {
    private final Seat seat;
    private final CellWarMove move;
    private final World<UnitType> world;

    Forecast(CellWarView view, CellWarMove move) {
        this.seat = view.currentPlayer();
        this.move = move;
        world = GuessedWorlds.ofKnownUnits(view);
        Refusal refusal =
                view.playerId() == seat.number() ? LegalMoves.check(world, seat, move) : Refusal.NOT_YOUR_TURN;
        if (refusal != null) {
            throw new RefusedException(refusal);
        }
    }

    Preview preview() {
        List<Entity<UnitType>> all = world.entities();
        List<Entity<UnitType>> fortifications = all.stream()
                .filter(unit -> unit.owner() != seat && unit.type().isFortified())
                .toList();
        List<Entity<UnitType>> unblocked = world.entities(seat, unit -> !Turns.isBlocked(unit));
        play();
        return new Preview(
                ids(all, unit -> !unit.isAlive() && Combat.exitOf(unit) != Combat.Exit.LOADED),
                ids(fortifications, unit -> !unit.type().isFortified()),
                ids(unblocked, unit -> unit.isAlive() && Turns.isBlocked(unit)));
    }

    List<Change> changes() {
        List<Entity<UnitType>> all = world.entities();
        List<Change.State> before = all.stream().map(Forecast::state).toList();
        int known = world.created();
        play();
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Change.State after = all.get(i).isAlive() ? state(all.get(i)) : null;
            if (!before.get(i).equals(after)) {
                changes.add(new Change(all.get(i).id(), before.get(i), after));
            }
        }
        world.entities().stream()
                .filter(unit -> unit.id() > known)
                .forEachOrdered(unit -> changes.add(new Change(0, null, state(unit))));
        return List.copyOf(changes);
    }

    private void play() {
        Turns.perform(world, move);
        Combat.resolve(world, world.takeRemoved());
    }

    private static List<Integer> ids(List<Entity<UnitType>> units, Predicate<Entity<UnitType>> test) {
        return units.stream().filter(test).map(Entity::id).toList();
    }

    private static Change.State state(Entity<UnitType> unit) {
        Seat owner = unit.owner();
        return new Change.State(owner == null ? 0 : owner.number(), UnitKind.of(unit.sighting()), Position.of(unit));
    }
}
