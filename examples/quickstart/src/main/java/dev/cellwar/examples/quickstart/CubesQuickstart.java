package dev.cellwar.examples.quickstart;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cubes.CautiousStrategy;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.rules.cubes.Expectation;
import dev.cellwar.rules.cubes.OptimalStrategy;
import java.util.List;

/** Makes one move of Dice Thousand, lets two strategies finish the game, and asks how good one of them is. */
public final class CubesQuickstart {
    private CubesQuickstart() {}

    /** Runs the example. */
    public static void main(String[] args) {
        var match = Match.start(new Cubes(), 42);
        Seat seat = match.toAct();
        CubesView table = match.observe(seat).view();
        System.out.println("Player " + seat + " rolls " + table.dice() + " and banks "
                + table.dice().points());
        match.play(seat, table.dice().scoring().thenBank());

        var cautious = new CautiousStrategy();
        System.out.println(Bots.playOut(match, List.of(cautious.bot(50), new OptimalStrategy().bot(0))));
        System.out.printf(
                "Alone, cautious:50 needs %.2f turns on average%n",
                Expectation.of(cautious, 50).turns());
    }
}
