package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Moves;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which moves are legal. */
final class LegalMoves {
    // One answer for a dead, an unknown and an enemy's id, so that asking tells nothing.
    private static final Refusal NOT_FOUND = new Refusal("UnitNotFound", "you have no unit with that id");
    private static final Refusal ALREADY_ACTED =
            new Refusal("UnitAlreadyActed", "that unit has already acted in this turn");
    private static final Refusal NOT_A_VECTOR = Refusal.invalid("dx and dy must each be -1, 0 or 1");
    private static final Refusal MUST_WAIT = Refusal.invalid("a Factory acts after all Infantry and Fortifications");
    private static final Refusal UNITS_LEFT_TO_ACT = Refusal.invalid("the turn cannot end while a unit can still act");

    private LegalMoves() {}

    static @Nullable Refusal check(World<UnitType> world, Seat seat, CellWarMove move) {
        if (!(move instanceof Action action)) {
            return nextToAct(world) == null ? null : UNITS_LEFT_TO_ACT;
        }
        Entity<UnitType> unit = world.entity(action.unitId());
        if (unit == null || unit.owner() != seat) {
            return NOT_FOUND;
        } else if (unit.hasActed()) {
            return ALREADY_ACTED;
        } else if (!Direction.isVector(action.dx(), action.dy())) {
            return NOT_A_VECTOR;
        } else if (mustWait(unit)) {
            return MUST_WAIT;
        }
        Direction direction = Direction.of(action.dx(), action.dy());
        return canActTowards(unit, direction) ? null : refusalFor(unit, direction);
    }

    private static Refusal refusalFor(Entity<UnitType> unit, Direction direction) {
        Position target = Position.of(unit).towards(direction);
        Entity<UnitType> occupant = unit.world().at(target.x(), target.y());
        if (!unit.world().contains(target.x(), target.y())) {
            return Refusal.invalid("(" + target + ") is off the map");
        } else if (occupant == null || direction == Direction.STAY) {
            return Refusal.invalid("a " + unit.type() + " has no action " + direction.dx() + "," + direction.dy());
        }
        return Refusal.invalid(
                "(" + target + ") holds " + (occupant.owner() == unit.owner() ? "your own unit" : "an enemy"));
    }

    /** Returns what a unit of the mover may do now. */
    static List<Direction> validActions(Entity<UnitType> unit) {
        if (unit.hasActed() || mustWait(unit)) {
            return List.of();
        }
        List<Direction> valid = new ArrayList<>(Direction.COUNT);
        for (int i = 0; i < Direction.COUNT; i++) {
            if (canActTowards(unit, Direction.at(i))) {
                valid.add(Direction.at(i));
            }
        }
        return List.copyOf(valid);
    }

    static List<CellWarMove> all(World<UnitType> world, Seat seat) {
        List<Entity<UnitType>> units =
                world.entities(seat, unit -> !unit.hasActed() && !mustWait(unit) && canAct(unit));
        if (units.isEmpty()) {
            return List.of(CellWarMove.END_TURN);
        }
        List<List<Direction>> actions =
                units.stream().map(LegalMoves::validActions).toList();
        int[] firstMove = new int[units.size() + 1];
        for (int i = 0; i < units.size(); i++) {
            firstMove[i + 1] = firstMove[i] + actions.get(i).size();
        }
        return Moves.lazy(firstMove[units.size()], index -> {
            int found = Arrays.binarySearch(firstMove, index);
            int unit = found >= 0 ? found : -found - 2;
            return new Action(units.get(unit).id(), actions.get(unit).get(index - firstMove[unit]));
        });
    }

    /** Takes the next unit that can act, and then evenly one of its actions. */
    static CellWarMove sample(World<UnitType> world, Chance random) {
        Entity<UnitType> unit = nextToAct(world);
        if (unit == null) {
            return CellWarMove.END_TURN;
        }
        while (true) {
            Direction direction = Direction.at(random.below(Direction.COUNT));
            if (canActTowards(unit, direction)) {
                return new Action(unit.id(), direction);
            }
        }
    }

    private static @Nullable Entity<UnitType> nextToAct(World<UnitType> world) {
        return world.turn().nextReady(LegalMoves::canAct);
    }

    private static boolean mustWait(Entity<UnitType> unit) {
        if (unit.type().phase() == 0) {
            return false;
        }
        Entity<UnitType> next = nextToAct(unit.world());
        return next != null && next.type().phase() < unit.type().phase();
    }

    private static boolean canAct(Entity<UnitType> unit) {
        // Staying needs no look at the map, so it is the quickest yes.
        return canActTowards(unit, Direction.STAY) || canActInAnyDirection(unit);
    }

    private static boolean canActInAnyDirection(Entity<UnitType> unit) {
        for (int i = 0; i < Direction.COUNT; i++) {
            if (canActTowards(unit, Direction.at(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean canActTowards(Entity<UnitType> unit, Direction direction) {
        return unit.type().abilityFor(unit, direction) != null;
    }
}
