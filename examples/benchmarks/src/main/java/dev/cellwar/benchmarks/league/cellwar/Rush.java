package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;

/** Builds some Factories, gathers in front of them until a round, and then pushes with everything. */
record Rush(int factories, int pushRound) implements Strategy {
    @Override
    public Position goal(Field field, OwnUnit unit) {
        Position from = unit.position();
        if (field.view.round() < pushRound && field.enemyDistance(from) > 2) {
            Position home = field.home();
            Position away = field.enemyGround();
            return new Position((3 * home.x() + 2 * away.x() + 2) / 5, (3 * home.y() + 2 * away.y() + 2) / 5);
        }
        return field.nearestEnemy(from, enemy -> true, field.enemyGround());
    }

    @Override
    public double stay(Field field, OwnUnit unit) {
        Position cell = unit.position();
        if (field.enemyDistance(cell) <= 2) {
            return unit.unitType().turnsStanding() == 3 ? -4 : -0.5;
        } else if (Field.isDugIn(unit)) {
            return field.count(Field::isFactory) < factories ? 5 : -4;
        }
        return field.count(Field::isSite) < factories && field.sitesBeside(cell) <= 1 ? 5 : -2;
    }
}
