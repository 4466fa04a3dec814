package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarEvent.PlayerOut;
import dev.cellwar.rules.cellwar.CellWarEvent.TurnBegan;
import dev.cellwar.rules.cellwar.CellWarEvent.UnitLoaded;
import dev.cellwar.rules.cellwar.CellWarEvent.UnitLost;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarMove.Choice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What legal moves and departures do to the world, and whose turn follows.
 *
 * @param lastRound no turn after it is played
 * @param hasPlugins false for a match of the standard units alone, which react to nothing, not even to a new turn
 */
record Turns(int lastRound, boolean hasPlugins) {
    void start(World<UnitType> world, Context context) {
        world.turn().begin(Seat.FIRST, 1);
        if (hasPlugins) {
            reactToTurn(world, true, world.created(), context);
        }
    }

    void play(World<UnitType> world, CellWarMove move, Context context) {
        Seats before = world.owners();
        int known = world.created();
        Entity<UnitType> actor =
                !hasPlugins && move instanceof Action action ? performStandard(world, action) : perform(world, move);
        List<Entity<UnitType>> removed = world.takeRemoved();
        if (!removed.isEmpty()) {
            reportGone(hasPlugins ? Combat.resolve(world, removed) : removed, actor, known, context);
        }
        finishMove(world, before, actor == null, known, context);
    }

    void leave(World<UnitType> world, Seat seat, Context context) {
        Seats before = world.owners();
        world.entities(seat, unit -> true).forEach(Entity::remove);
        // They vanish: none reacts, and none is reported.
        world.takeRemoved();
        finishMove(world, before, false, world.created(), context);
    }

    /** A standard unit acts once a turn, in one of the nine directions, and runs no plug-in's code. */
    private static Entity<UnitType> performStandard(World<UnitType> world, Action action) {
        Entity<UnitType> unit = Objects.requireNonNull(world.entity(action.unitId()));
        Direction direction = Direction.of(action.dx(), action.dy());
        unit.markActed();
        unit.type().abilityForLegal(unit, direction).perform(unit, direction);
        return unit;
    }

    /** Does what a legal move does at once, and returns the unit that acted, or null for the end of the turn. */
    static @Nullable Entity<UnitType> perform(World<UnitType> world, CellWarMove move) {
        if (move instanceof Action action) {
            Entity<UnitType> unit = Objects.requireNonNull(world.entity(action.unitId()));
            act(unit, unit.type().abilityFor(unit, action.dx(), action.dy()), action.dx(), action.dy());
            return unit;
        } else if (move instanceof Choice choice) {
            Entity<UnitType> unit = Objects.requireNonNull(world.entity(choice.unitId()));
            act(unit, unit.type().abilityFor(unit, choice), choice.dx(), choice.dy());
            return unit;
        }
        removeBlocked(world);
        return null;
    }

    private static void removeBlocked(World<UnitType> world) {
        // All are judged before any dies, so that the order cannot matter.
        List<Entity<UnitType>> blocked = world.entities(mover(world), Turns::isBlocked);
        if (!blocked.isEmpty()) {
            blocked.forEach(Entity::remove);
        }
    }

    private static void act(Entity<UnitType> unit, @Nullable UnitAbility ability, int dx, int dy) {
        UnitType type = unit.type();
        unit.setActionsLeft(unit.actionsLeft() - 1);
        try {
            if (ability instanceof AimedAbility aimed) {
                aimed.perform(unit, dx, dy);
            } else {
                Objects.requireNonNull(ability, "a condition changed its answer")
                        .perform(unit, Direction.of(dx, dy));
            }
        } catch (Throwable fault) {
            throw type.pluginFault(fault);
        }
    }

    /** Returns whether a unit dies if its owner's turn ends now. */
    static boolean isBlocked(Entity<UnitType> unit) {
        if (!unit.type().needsEmptyNeighbour()) {
            return false;
        }
        int side = unit.type().footprint();
        for (int dy = -1; dy <= side; dy++) {
            for (int dx = -1; dx <= side; dx++) {
                if (unit.world().isFree(unit.x() + dx, unit.y() + dy)) {
                    return false;
                }
            }
        }
        return true;
    }

    static Seat mover(World<UnitType> world) {
        return Objects.requireNonNull(world.turn().mover());
    }

    private void finishMove(World<UnitType> world, Seats before, boolean turnEnded, int known, Context context) {
        world.settle();
        Seats left = world.owners();
        if (!left.equals(before)) {
            reportPlayersOut(before, left, context);
        }
        Seat mover = mover(world);
        if ((turnEnded || !left.contains(mover)) && left.size() > 1) {
            Seat next = left.after(mover);
            boolean isNewRound = next.number() < mover.number();
            int round = world.turn().round() + (isNewRound ? 1 : 0);
            world.turn().begin(next, round);
            if (context.isWatched()) {
                context.emit(Seats.ALL, new TurnBegan(next, round));
            }
            if (hasPlugins && round <= lastRound) {
                reactToTurn(world, isNewRound, known, context);
            }
        }
    }

    /** Lets the neutral things react to a new round, and then the mover's units to its turn, each in order of id. */
    private void reactToTurn(World<UnitType> world, boolean isNewRound, int known, Context context) {
        Seats before = world.owners();
        List<Entity<UnitType>> own = world.entities(mover(world), unit -> true);
        own.forEach(ActionsLeft::beginTurn);
        List<Entity<UnitType>> reacting = new ArrayList<>();
        if (isNewRound) {
            world.entities().stream().filter(unit -> unit.owner() == null).forEachOrdered(reacting::add);
        }
        reacting.addAll(own);
        List<Entity<UnitType>> gone = new ArrayList<>();
        for (Entity<UnitType> unit : reacting) {
            Consumer<Piece> reaction = unit.type().turnReaction();
            if (reaction != null && unit.isAlive()) {
                unit.type().run(() -> reaction.accept(Scope.acting(unit).piece(unit)));
                gone.addAll(Combat.resolve(world, world.takeRemoved()));
            }
        }
        reportGone(gone, null, known, context);
        finishMove(world, before, false, known, context);
    }

    private static void reportPlayersOut(Seats before, Seats left, Context context) {
        if (context.isWatched()) {
            before.list().stream()
                    .filter(seat -> !left.contains(seat))
                    .forEach(seat -> context.emit(Seats.ALL, new PlayerOut(seat)));
        }
    }

    /** Tells each owner of the units that it knew, up to some id, and has no more: the actor first, then by id. */
    private static void reportGone(
            List<Entity<UnitType>> gone, @Nullable Entity<UnitType> actor, int known, Context context) {
        if (gone.isEmpty() || !context.isWatched()) {
            return;
        }
        List<Entity<UnitType>> inOrder = new ArrayList<>(gone);
        inOrder.sort(Comparator.comparingInt(unit -> unit.equals(actor) ? 0 : unit.id()));
        for (Entity<UnitType> unit : inOrder) {
            Seat owner = unit.owner();
            if (owner != null && unit.id() <= known) {
                context.emit(
                        Seats.of(owner),
                        Combat.exitOf(unit) == Combat.Exit.LOADED
                                ? new UnitLoaded(owner, unit.id(), Position.of(unit))
                                : new UnitLost(owner, unit.id(), Position.of(unit)));
            }
        }
    }
}
