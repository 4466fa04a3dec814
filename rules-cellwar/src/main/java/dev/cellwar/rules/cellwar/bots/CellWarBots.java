package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.bots.BotType;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.List;

/** The list of CellWar's own bots. */
public final class CellWarBots {
    private CellWarBots() {}

    /** Returns the bots, for rules in which a Fortification of some level becomes a Factory next. */
    public static List<BotType<CellWarMove, CellWarView>> all(int lastFortificationLevel) {
        return List.of(
                BotType.of("basic", "Builds three Factories, scouts with the rest and takes sure kills", BasicBot::new),
                BotType.of(
                        "strong",
                        "Grows as fast as is safe, and searches each turn's fights",
                        seed -> new StrongBot(seed, lastFortificationLevel, Weight.tuned())));
    }
}
