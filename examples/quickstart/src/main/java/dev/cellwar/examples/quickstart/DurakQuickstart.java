package dev.cellwar.examples.quickstart;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakEvent;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.DurakView;
import java.util.List;

/** A bot of our own plays a series of three deals of Durak against {@code basic}. */
public final class DurakQuickstart {
    private DurakQuickstart() {}

    public static void main(String[] args) {
        Durak rules = new Durak(DurakOptions.DEFAULT.withSeries(3));
        Bot<DurakMove, DurakView> lowestCard = observation -> {
            DurakView view = observation.view();
            if (view.playable().isEmpty()) {
                return view.seat() == view.attacker() ? DurakMove.ENDTURN : DurakMove.TAKE;
            }
            return DurakMove.put(view.playable().get(0));
        };

        var match = Match.start(rules, 42);
        match.listen(Seat.FIRST, fact -> {
            if (fact instanceof DurakEvent.DealEnded) {
                System.out.println(rules.narrate(fact));
            }
        });
        System.out.println(Bots.playOut(match, List.of(lowestCard, Bots.named(rules, "basic", 1))));
    }
}
