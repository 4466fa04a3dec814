package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;

/** Builds on every quiet cell with at most some Factories beside it, and sends the rest at the enemy. */
record Economy(int neighbours) implements Strategy {
    @Override
    public Position goal(Field field, OwnUnit unit) {
        return field.nearestEnemy(unit.position(), enemy -> true, field.enemyGround());
    }

    @Override
    public double stay(Field field, OwnUnit unit) {
        Position cell = unit.position();
        if (field.enemyDistance(cell) <= 2) {
            return unit.unitType().turnsStanding() == 3 ? -4 : 0;
        }
        boolean isOwnHalf = cell.distanceTo(field.home()) <= cell.distanceTo(field.enemyGround());
        return isOwnHalf && field.sitesBeside(cell) <= neighbours ? 5 : -2;
    }
}
