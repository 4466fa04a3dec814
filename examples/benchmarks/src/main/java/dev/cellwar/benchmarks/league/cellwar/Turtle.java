package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;

/** Builds behind a line of Fortifications some way from home, and comes out only with a number of fighters. */
record Turtle(int radius, int army) implements Strategy {
    @Override
    public Position goal(Field field, OwnUnit unit) {
        return field.nearestEnemy(unit.position(), enemy -> enemy.visible() || attacks(field), field.enemyGround());
    }

    @Override
    public double stay(Field field, OwnUnit unit) {
        Position cell = unit.position();
        if (depth(field, cell) > -1.5 || field.enemyDistance(cell) <= 2) {
            return unit.unitType().turnsStanding() == 3 ? -9 : attacks(field) ? -1 : 0.6;
        }
        return field.sitesBeside(cell) <= 1 || (Field.isDugIn(unit) && field.room(cell) > 2) ? 5 : -2;
    }

    @Override
    public double cost(Field field, OwnUnit unit, Position to) {
        double outside = attacks(field) ? 0 : Math.max(0, depth(field, to));
        return Strategy.super.cost(field, unit, to) + 3 * outside;
    }

    private boolean attacks(Field field) {
        return field.count(unit -> !Field.isFactory(unit)) >= army;
    }

    /** Returns how far beyond the line a cell is. */
    private double depth(Field field, Position cell) {
        return Field.straightDistance(cell, field.home()) - radius;
    }
}
