package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;

/** Plays as a rush, but sends one unit in every few along an edge of the map, after the enemy's Factories. */
record Raider(Rush rush, int every) implements Strategy {
    @Override
    public Position goal(Field field, OwnUnit unit) {
        Position from = unit.position();
        if (unit.id() % every != 0 || Field.isFactory(unit)) {
            return rush.goal(field, unit);
        }
        Position ground = field.enemyGround();
        Position home = field.home();
        boolean goesAcross = Math.abs(from.x() - home.x()) > Math.abs(from.y() - home.y());
        Position corner = goesAcross ? new Position(ground.x(), home.y()) : new Position(home.x(), ground.y());
        boolean hasTurned = Math.abs(goesAcross ? from.x() - ground.x() : from.y() - ground.y()) <= 2;
        return field.nearestEnemy(from, Field::isFactory, hasTurned ? ground : corner);
    }

    @Override
    public double stay(Field field, OwnUnit unit) {
        return rush.stay(field, unit);
    }
}
