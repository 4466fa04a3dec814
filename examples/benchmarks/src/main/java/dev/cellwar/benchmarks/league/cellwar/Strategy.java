package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;

/** What sets one opponent apart from another. */
interface Strategy {
    /** Returns where a unit is heading. */
    Position goal(Field field, OwnUnit unit);

    /** Scores digging in or building on, against steps that are worth about 1 for a cell gained. */
    double stay(Field field, OwnUnit unit);

    /** Returns what a step to an empty cell costs, or making an Infantry there. */
    default double cost(Field field, OwnUnit unit, Position to) {
        double risk = field.threats(to) == 0 ? 0 : field.friends(to, unit) >= field.threats(to) ? 0.5 : 3;
        return risk + 2 * field.cramps(to);
    }

    /** Scores an attack, which is made if that is above 0: any kill, and a Fortification with a pair. */
    default double attack(Field field, OwnUnit unit, OtherUnit enemy) {
        int attackers = field.attackers(enemy.position());
        double worth = Field.isFactory(enemy) ? 30 : !Field.isDugIn(enemy) ? 20 : attackers >= 2 ? 10 : 0;
        // A target that few can reach goes first, and Infantry is used before a Fortification.
        return worth - 0.5 * attackers - 0.3 * unit.unitType().turnsStanding();
    }

    default Bot<CellWarMove, CellWarView> bot(long seed) {
        return new Opponent(this, seed);
    }
}
