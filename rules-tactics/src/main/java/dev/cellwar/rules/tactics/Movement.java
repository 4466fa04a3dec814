package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;

/** Moves units, and tells the log, the routes and their traits. */
final class Movement {
    private Movement() {}

    static boolean isAllowed(Unit unit, Cell to) {
        return unit.isAlive()
                && Placement.hasRoom(
                        unit.round().world(), unit.entity(), to, unit.type().footprint())
                && unit.round().traits().mayMove(unit, to);
    }

    /** Moves a unit other than along its route, if it may go there. */
    static void displace(Unit unit, Cell to) {
        if (!to.equals(unit.cell()) && isAllowed(unit, to)) {
            move(unit, to);
            March.planAgain(unit.entity());
        }
    }

    static void swap(Unit one, Unit other) {
        Cell first = one.cell();
        Cell second = other.cell();
        if (one.type().footprint() != other.type().footprint()) {
            // Unlike bodies go if each has room, which for a ground unit and a flier is the usual case.
            if (isAllowed(one, second) && isAllowed(other, first)) {
                displace(one, second);
                displace(other, first);
            }
        } else if (!first.equals(second) && mayLeave(one, second) && mayLeave(other, first)) {
            one.entity().swapWith(other.entity());
            report(one, first);
            report(other, second);
            March.planAgain(one.entity());
            March.planAgain(other.entity());
        }
    }

    /** Moves a unit to where it has room. */
    static void move(Unit unit, Cell to) {
        Cell from = unit.cell();
        unit.entity().moveTo(to.x(), to.y());
        report(unit, from);
    }

    private static boolean mayLeave(Unit unit, Cell to) {
        return unit.isAlive() && unit.round().traits().mayMove(unit, to);
    }

    private static void report(Unit unit, Cell from) {
        Round round = unit.round();
        Entity<UnitType> entity = unit.entity();
        if (entity.type().isObstacle()) {
            FixedObstacles.noteChange(round);
        }
        round.markActive();
        round.emit(number -> new BattleEvent.UnitMoved(number, unit.id(), entity.x(), entity.y()));
        if (round.traits().mayHaveAny(entity)) {
            round.waves().react(entity, trait -> trait.onMove(unit, from));
        }
    }
}
