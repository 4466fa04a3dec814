package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;

/** A strategy made of numbers, among which the tuner looks for the best response to a bot. */
final class Weighted implements Strategy {
    private enum Term {
        BUILD,
        PER_SITE,
        PER_SITE_BESIDE,
        BUILD_NEAR_ENEMY,
        BUILD_FAR_FROM_HOME,
        PER_LEVEL,
        HOLD,
        BECOME_FACTORY_NEAR_ENEMY,
        ALONE,
        PER_THREAT,
        PER_AVENGER,
        CRAMP,
        PER_FRIEND,
        STEP_BESIDE_SITE,
        OFF_DIAGONAL,
        CHASE,
        ATTACK_INTO_THREAT,
        ATTACK_FROM_LEVEL,
        STEP_ALONE
    }

    private final double[] weights;

    Weighted(double... weights) {
        this.weights = weights;
    }

    double[] weights() {
        return weights.clone();
    }

    @Override
    public Position goal(Field field, OwnUnit unit) {
        Position from = unit.position();
        return field.nearestEnemy(
                from,
                enemy -> Field.isFactory(enemy) || enemy.position().distanceTo(from) <= 3 * of(Term.CHASE),
                field.enemyGround());
    }

    @Override
    public double stay(Field field, OwnUnit unit) {
        Position cell = unit.position();
        int level = unit.unitType().turnsStanding();
        boolean isNearEnemy = field.enemyDistance(cell) <= 2;
        double build = of(Term.BUILD)
                + of(Term.PER_LEVEL) * level
                - of(Term.PER_SITE) * field.count(Field::isSite)
                - of(Term.PER_SITE_BESIDE) * field.sitesBeside(cell)
                - of(Term.BUILD_FAR_FROM_HOME) * (cell.distanceTo(field.home()) - 2)
                - (isNearEnemy ? of(Term.BUILD_NEAR_ENEMY) : 0);
        if (!isNearEnemy) {
            return build;
        }
        return level == 3 ? build + of(Term.BECOME_FACTORY_NEAR_ENEMY) : Math.max(build, of(Term.HOLD));
    }

    @Override
    public double cost(Field field, OwnUnit unit, Position to) {
        int threats = field.threats(to);
        int friends = field.friends(to, unit);
        double risk = friends == 0 ? of(Term.ALONE) : of(Term.PER_THREAT) * threats - of(Term.PER_AVENGER) * friends;
        return (threats == 0 ? 0 : risk)
                + (friends == 0 && field.view.round() > 9 ? of(Term.STEP_ALONE) : 0)
                + of(Term.CRAMP) * field.cramps(to)
                - of(Term.PER_FRIEND) * Math.min(friends, 2)
                + of(Term.STEP_BESIDE_SITE) * field.sitesBeside(to)
                - of(Term.OFF_DIAGONAL) * Math.abs(to.x() - to.y())
                + of(Term.OFF_DIAGONAL)
                        * Math.abs(unit.position().x() - unit.position().y());
    }

    @Override
    public double attack(Field field, OwnUnit unit, OtherUnit enemy) {
        int odds = field.threats(enemy.position()) - field.friends(enemy.position(), unit);
        double worth = Strategy.super.attack(field, unit, enemy);
        double cost = of(Term.ATTACK_INTO_THREAT) * odds
                + of(Term.ATTACK_FROM_LEVEL) * unit.unitType().turnsStanding();
        return worth <= 0 ? worth : worth - 5 * cost;
    }

    private double of(Term term) {
        return weights[term.ordinal()];
    }
}
