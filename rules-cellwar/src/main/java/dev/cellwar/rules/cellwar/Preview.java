package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.Objects;

/**
 * What an action would do, as unit ids.
 *
 * @param destroyed the units that would die
 * @param broken the enemy Fortifications that would become Infantry
 * @param blocked the player's Factories that would lose their last empty neighbour
 */
public record Preview(List<Integer> destroyed, List<Integer> broken, List<Integer> blocked) {
    /** Plays the action on a world built from the view, so that it can tell nothing that the view does not. */
    static Preview of(CellWarView view, CellWarMove.Action action) {
        World<UnitType> world = GuessedWorlds.ofKnownUnits(view);
        Seat seat = view.currentPlayer();
        Refusal refusal =
                view.playerId() == seat.number() ? LegalMoves.check(world, seat, action) : Refusal.NOT_YOUR_TURN;
        if (refusal != null) {
            throw new RefusedException(refusal);
        }
        List<Entity<UnitType>> all = world.entities();
        List<Entity<UnitType>> fortifications = all.stream()
                .filter(unit -> unit.owner() != seat && unit.type().isFortified())
                .toList();
        List<Entity<UnitType>> unblocked = world.entities(seat, unit -> !Turns.isBlocked(unit));
        Turns.act(Objects.requireNonNull(world.entity(action.unitId())), Direction.of(action.dx(), action.dy()));
        return new Preview(
                all.stream().filter(unit -> !unit.isAlive()).map(Entity::id).toList(),
                fortifications.stream()
                        .filter(unit -> !unit.type().isFortified())
                        .map(Entity::id)
                        .toList(),
                unblocked.stream()
                        .filter(unit -> unit.isAlive() && Turns.isBlocked(unit))
                        .map(Entity::id)
                        .toList());
    }
}
