package dev.cellwar.audit;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;
import java.util.List;

/** One player's series of games, played by the rule set. */
final class SoloSeries {
    private static final Cubes RULES = Cubes.solitaire();
    /** Far past any game of a strategy that tries to win. */
    private static final int LONGEST_GAME = 10_000;

    private final Player player;
    private final int series;
    private final long tours;
    private final boolean keepsHistory;
    private final String strategyId;
    private final int threshold;

    SoloSeries(Player player, int series, long tours, boolean keepsHistory) {
        this.player = player;
        this.series = series;
        this.tours = tours;
        this.keepsHistory = keepsHistory;
        this.strategyId = player.strategy().id();
        this.threshold = player.playedThreshold();
    }

    Game play(long seriesGame, ChanceSource dice) {
        HistoryRecorder history = keepsHistory ? new HistoryRecorder() : null;
        Match<CubesMove, CubesView> match =
                history == null ? Match.start(RULES, dice) : Match.start(RULES, dice, history);
        try {
            playOut(match);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw new PluginException("strategy " + player.strategy().name(), e);
        }
        CubesView end = match.reveal();
        return new Game(
                (series - 1) * tours + seriesGame,
                series,
                seriesGame,
                player.name(),
                strategyId,
                player.threshold(),
                player.name(),
                end.total(Seat.FIRST),
                end.turns(),
                end.rolls(),
                end.fouls(),
                end.strikes(),
                history == null ? List.of() : history.rows());
    }

    private void playOut(Match<CubesMove, CubesView> match) {
        Bot<CubesMove, CubesView> bot = player.strategy().bot(threshold);
        if (Bots.playOut(match, List.of(bot), LONGEST_GAME).isEmpty()) {
            throw new IllegalStateException("it has not finished a game after " + LONGEST_GAME + " moves");
        }
    }
}
