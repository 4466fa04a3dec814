package dev.cellwar.rules.cellwar;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Moves;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarMove.Choice;
import dev.cellwar.rules.cellwar.CellWarView.Order;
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

    /** Chance never takes this many to find a direction. A condition that has changed its answer would take for ever. */
    private static final int MOST_DRAWS = 1000;

    private LegalMoves() {}

    static @Nullable Refusal check(World<UnitType> world, Seat seat, CellWarMove move) {
        if (move instanceof Action action) {
            return check(world.entity(action.unitId()), seat, action.dx(), action.dy());
        } else if (move instanceof Choice choice) {
            return check(world.entity(choice.unitId()), seat, choice);
        }
        return world.turn().nextReady() == null || nextToAct(world) == null ? null : UNITS_LEFT_TO_ACT;
    }

    private static @Nullable Refusal check(@Nullable Entity<UnitType> unit, Seat seat, int dx, int dy) {
        if (unit == null || unit.owner() != seat) {
            return NOT_FOUND;
        } else if (unit.hasActed()) {
            return ALREADY_ACTED;
        }
        return !mustWait(unit) && canActAlong(unit, dx, dy) ? null : refusalFor(unit, dx, dy);
    }

    private static boolean canActAlong(Entity<UnitType> unit, int dx, int dy) {
        return Direction.isVector(dx, dy)
                ? unit.type().abilityForStep(unit, dx, dy) != null
                : unit.type().abilityFor(unit, dx, dy) != null;
    }

    private static @Nullable Refusal check(@Nullable Entity<UnitType> unit, Seat seat, Choice choice) {
        if (unit == null || unit.owner() != seat) {
            return NOT_FOUND;
        } else if (unit.hasActed()) {
            return ALREADY_ACTED;
        } else if (mustWait(unit)) {
            return tooEarly(unit.type());
        }
        return unit.type().abilityFor(unit, choice) != null
                ? null
                : noSuch(unit.type(), "choice " + quote(choice.ability()) + " at", choice.dx(), choice.dy());
    }

    private static Refusal tooEarly(UnitType type) {
        return type.equals(Factory.TYPE) ? MUST_WAIT : Refusal.invalid("the " + type + " acts after the others");
    }

    private static Refusal refusalFor(Entity<UnitType> unit, int dx, int dy) {
        if (!Direction.isVector(dx, dy) && unit.type().hasOnlyDirections()) {
            return NOT_A_VECTOR;
        } else if (mustWait(unit)) {
            return tooEarly(unit.type());
        }
        long x = unit.x() + dx;
        long y = unit.y() + dy;
        String cell = "(" + x + "," + y + ")";
        if (!unit.world().contains(x, y)) {
            return Refusal.invalid(cell + " is off the map");
        } else if (!Target.isSeen(unit, x, y)) {
            return Refusal.invalid(cell + " is out of sight");
        }
        Entity<UnitType> occupant = unit.world().at(x, y);
        if (occupant == null || occupant.equals(unit) || !Direction.isVector(dx, dy)) {
            return noSuch(unit.type(), "action", dx, dy);
        } else if (occupant.owner() == null) {
            return Refusal.invalid(cell + " holds the neutral " + occupant.type());
        }
        return Refusal.invalid(cell + " holds " + (occupant.owner() == unit.owner() ? "your own unit" : "an enemy"));
    }

    private static Refusal noSuch(UnitType type, String what, int dx, int dy) {
        return Refusal.invalid("a " + type + " has no " + what + " " + dx + "," + dy);
    }

    /** Returns all that a unit of the mover may do now, unless its directions say it all. */
    static List<Order> orders(Entity<UnitType> unit) {
        return unit.type().hasOnlyDirections() || unit.hasActed() || mustWait(unit)
                ? List.of()
                : List.copyOf(unit.type().orders(unit, Integer.MAX_VALUE));
    }

    /** Returns the directions in which a unit of the mover may act now. */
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
        List<List<CellWarMove>> actions = new ArrayList<>(units.size());
        int[] firstMove = new int[units.size() + 1];
        for (int i = 0; i < units.size(); i++) {
            actions.add(movesOf(units.get(i)));
            firstMove[i + 1] = firstMove[i] + actions.get(i).size();
        }
        return Moves.lazy(firstMove[units.size()], index -> {
            int found = Arrays.binarySearch(firstMove, index);
            int unit = found >= 0 ? found : -found - 2;
            return actions.get(unit).get(index - firstMove[unit]);
        });
    }

    private static List<CellWarMove> movesOf(Entity<UnitType> unit) {
        if (unit.type().hasOnlyDirections()) {
            List<Direction> valid = validActions(unit);
            return Moves.lazy(valid.size(), index -> new Action(unit.id(), valid.get(index)));
        }
        return orders(unit).stream().map(Order::move).toList();
    }

    /** Takes the next unit that can act, and then evenly one of its actions. */
    static CellWarMove sample(World<UnitType> world, Chance random) {
        Entity<UnitType> unit = nextToAct(world);
        if (unit == null) {
            return CellWarMove.END_TURN;
        } else if (!unit.type().hasNoConditions()) {
            return sampleWithConditions(unit, random);
        }
        while (true) {
            Direction direction = Direction.at(random.below(Direction.COUNT));
            if (canActTowards(unit, direction)) {
                return new Action(unit.id(), direction);
            }
        }
    }

    private static CellWarMove sampleWithConditions(Entity<UnitType> unit, Chance random) {
        if (!unit.type().hasOnlyDirections()) {
            return random.pick(orders(unit)).move();
        }
        for (int draws = 0; draws < MOST_DRAWS; draws++) {
            Direction direction = Direction.at(random.below(Direction.COUNT));
            if (canActTowards(unit, direction)) {
                return new Action(unit.id(), direction);
            }
        }
        return new Action(unit.id(), validActions(unit).get(0));
    }

    private static @Nullable Entity<UnitType> nextToAct(World<UnitType> world) {
        return world.turn().nextReady(LegalMoves::canAct);
    }

    private static boolean mustWait(Entity<UnitType> unit) {
        if (unit.type().phase() == 0) {
            return false;
        }
        // Whether the others can act matters only if one of them has yet to.
        return actsBefore(unit.world().turn().nextReady(), unit) && actsBefore(nextToAct(unit.world()), unit);
    }

    private static boolean actsBefore(@Nullable Entity<UnitType> other, Entity<UnitType> unit) {
        return other != null && other.type().phase() < unit.type().phase();
    }

    private static boolean canAct(Entity<UnitType> unit) {
        // Staying needs no look at the map, so it is the quickest yes.
        return canActTowards(unit, Direction.STAY) || canActElsewhere(unit);
    }

    private static boolean canActElsewhere(Entity<UnitType> unit) {
        if (!unit.type().hasOnlyDirections()) {
            return !unit.type().orders(unit, 1).isEmpty();
        }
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
