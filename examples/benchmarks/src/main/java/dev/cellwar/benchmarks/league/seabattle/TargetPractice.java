package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.util.List;

/** A match against a fleet that answers each miss with a miss of its own, so that it never wins. */
public final class TargetPractice {
    private static final Seat SHOOTER = Seat.FIRST;
    private static final Seat TARGET = Seat.SECOND;

    private TargetPractice() {}

    /** Returns how many shots a bot takes to sink a fleet. */
    public static int shotsToSink(SeaBattle rules, List<Ship> fleet, Bot<SeaBattleMove, SeaBattleView> bot) {
        Match<SeaBattleMove, SeaBattleView> match = Match.start(rules, ChanceSource.scripted(SHOOTER.index()));
        match.play(SHOOTER, new SeaBattleMove.Place(fleet));
        match.play(TARGET, new SeaBattleMove.Place(fleet));
        SeaBattleView start = match.observe(SHOOTER).view();
        int shots = 0;
        int cell = 0;
        while (!match.isOver()) {
            if (match.toAct() == SHOOTER) {
                match.play(SHOOTER, bot.choose(match.observe(SHOOTER)));
                shots++;
            } else {
                while (start.own().cells().get(cell) != Mark.WATER) {
                    cell++;
                }
                match.play(TARGET, new SeaBattleMove.Shoot(cell % start.width(), cell / start.width()));
                cell++;
            }
        }
        return shots;
    }
}
