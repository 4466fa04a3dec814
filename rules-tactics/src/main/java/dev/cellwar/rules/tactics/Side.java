package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import java.util.Optional;

/**
 * Whom a unit fights for. Two units are allies if their sides are equal.
 *
 * @param number the team's number, or else the id of the unit without a team that leads the side
 */
record Side(boolean isTeam, long number) {
    private static final Key<Side> OWN = new Key<>("side", Side.class);
    private static final Key<Side> JOINED = new Key<>("joined_side", Side.class);

    static Side team(long number) {
        return new Side(true, number);
    }

    static Side of(Entity<UnitType> unit) {
        Side side = unit.world().values().get(JOINED, unit);
        if (side == null) {
            side = unit.world().values().get(OWN, unit);
        }
        return side == null ? new Side(false, unit.get(Attributes.ID)) : side;
    }

    static void returnToOwn(Entity<UnitType> unit) {
        unit.world().values().set(JOINED, unit, null);
    }

    /** Makes this a unit's own side. */
    void enlist(Entity<UnitType> unit) {
        Feature.SIDES.turnOn(unit.world());
        unit.world().values().set(OWN, unit, this);
    }

    /** Makes a unit fight for this side until it returns to its own. */
    void borrow(Entity<UnitType> unit) {
        Feature.SIDES.turnOn(unit.world());
        unit.world().values().set(JOINED, unit, this);
    }

    Optional<Long> teamNumber() {
        return isTeam ? Optional.of(number) : Optional.empty();
    }
}
