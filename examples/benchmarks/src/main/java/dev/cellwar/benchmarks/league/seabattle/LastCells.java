package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Watches a bot shoot at a fleet, and moves the boats to where it shoots last. */
final class LastCells {
    private LastCells() {}

    /** Moves each boat in turn, after watching so many games. */
    static List<Ship> hideBoats(SeaBattle rules, List<Ship> fleet, Bot<SeaBattleMove, SeaBattleView> bot, int games) {
        List<Ship> ships = new ArrayList<>(fleet);
        for (int boat = Fleets.LENGTHS.indexOf(1); boat < ships.size(); boat++) {
            int[] waits = movesUnknown(rules, ships, bot, games);
            ships.remove(boat);
            ships.add(
                    boat,
                    Fleets.places(1).stream()
                            .filter(place -> !Fleets.touchesAny(place, ships))
                            .max(Comparator.comparingInt(place -> waits[Fleets.index(place.x(), place.y())]))
                            .orElseThrow());
        }
        return ships;
    }

    /** Counts, for each cell, the moves before it was shot or cleared. */
    private static int[] movesUnknown(
            SeaBattle rules, List<Ship> fleet, Bot<SeaBattleMove, SeaBattleView> bot, int games) {
        int[] moves = new int[Fleets.SIDE * Fleets.SIDE];
        for (int game = 0; game < games; game++) {
            TargetPractice.shotsToSink(rules, fleet, observation -> {
                List<Mark> marks = observation.view().enemy().cells();
                for (int cell = 0; cell < moves.length; cell++) {
                    moves[cell] += marks.get(cell) == Mark.UNKNOWN ? 1 : 0;
                }
                return bot.choose(observation);
            });
        }
        return moves;
    }
}
