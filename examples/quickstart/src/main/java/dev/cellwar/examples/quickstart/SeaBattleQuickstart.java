package dev.cellwar.examples.quickstart;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleEvent;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.Ship;
import java.util.List;

/** Places one fleet of Sea battle by hand and one by chance, and lets two bots fight it out. */
public final class SeaBattleQuickstart {
    private SeaBattleQuickstart() {}

    public static void main(String[] args) {
        SeaBattle rules = new SeaBattle(SeaBattleOptions.DEFAULT.withSize(7, 7).withFleet(4, 3, 2));
        var match = Match.start(rules, 42);
        match.listen(Seat.FIRST, fact -> {
            if (fact instanceof SeaBattleEvent.ShotFired shot && shot.sunk().isPresent()) {
                System.out.println(rules.narrate(shot));
            }
        });

        SeaBattleMove tooClose = SeaBattleMove.place(Ship.across("A1", 4), Ship.down("E2", 3), Ship.across("A7", 2));
        System.out.println(match.check(Seat.FIRST, tooClose).orElseThrow().message());
        match.play(Seat.FIRST, SeaBattleMove.place(Ship.across("A1", 4), Ship.down("G2", 3), Ship.across("A7", 2)));
        match.play(Seat.SECOND, new SeaBattleMove.AutoPlace());

        var outcome = Bots.playOut(match, List.of(Bots.named(rules, "basic", 1), Bots.named(rules, "basic", 2)));
        System.out.print(rules.render(match.observe(Seat.FIRST).view(), Ink.PLAIN));
        System.out.println(outcome);
    }
}
