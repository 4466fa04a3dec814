package dev.cellwar.examples.quickstart;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.Direction;
import java.util.List;

/** Digs the first Infantry in by hand, and lets two bots finish the war. */
public final class CellWarQuickstart {
    private CellWarQuickstart() {}

    public static void main(String[] args) {
        CellWar rules = new CellWar(CellWarOptions.DEFAULT.withSize(8, 8).withMaxRounds(200));
        var match = Match.start(rules, 1);

        var infantry = match.observe(Seat.FIRST).view().myUnits().get(0);
        match.play(Seat.FIRST, infantry.towards(Direction.STAY));
        match.play(Seat.FIRST, CellWarMove.END_TURN);
        System.out.print(rules.render(match.observe(Seat.FIRST).view(), Ink.PLAIN));

        System.out.println(Bots.playOut(match, List.of(Bots.named(rules, "strong", 1), Bots.named(rules, "basic", 2))));
    }
}
