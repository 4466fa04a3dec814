package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;

/** A unit's actions in its player's turn: the one going on, or else the next. */
final class ActionsLeft {
    /** Present where it is not the type's usual number. */
    private static final Key<Integer> NEXT_TURN = new Key<>("actions_next_turn", Integer.class);

    private ActionsLeft() {}

    static int of(Entity<UnitType> unit) {
        if (isOnTurn(unit)) {
            return unit.actionsLeft();
        }
        Integer actions = unit.world().values().get(NEXT_TURN, unit);
        return actions == null ? unit.type().actionsPerTurn() : actions;
    }

    static void set(Entity<UnitType> unit, int actions) {
        if (isOnTurn(unit)) {
            unit.setActionsLeft(actions);
        } else if (actions != of(unit)) {
            unit.world().values().set(NEXT_TURN, unit, Math.max(0, actions));
        }
    }

    /** Gives a unit whose turn has just begun the number that was set for it. */
    static void beginTurn(Entity<UnitType> unit) {
        Integer actions = unit.world().values().get(NEXT_TURN, unit);
        if (actions != null) {
            unit.world().values().set(NEXT_TURN, unit, null);
            unit.setActionsLeft(actions);
        }
    }

    private static boolean isOnTurn(Entity<UnitType> unit) {
        return unit.owner() == unit.world().turn().mover();
    }
}
