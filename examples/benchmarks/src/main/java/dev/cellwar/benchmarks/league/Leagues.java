package dev.cellwar.benchmarks.league;

import dev.cellwar.benchmarks.league.cellwar.CellWarLeague;
import dev.cellwar.benchmarks.league.cellwar.CellWarTuner;
import dev.cellwar.benchmarks.league.durak.DurakLeague;
import dev.cellwar.benchmarks.league.durak.DurakTuner;
import dev.cellwar.benchmarks.league.seabattle.SeaBattleLeague;
import dev.cellwar.benchmarks.league.seabattle.SeaBattleTuner;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.bots.Bots;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The commands {@code league} and {@code tune}. */
public final class Leagues {
    private static final String USAGE =
            "give league GAME [GAMES [SEED [BOT]]] or tune GAME, where GAME is cellwar, durak or seabattle";

    private record Game(Supplier<League<?, ?>> league, Runnable tuner) {}

    private static final Map<String, Game> GAMES = Map.of(
            "cellwar", new Game(CellWarLeague::league, CellWarTuner::tune),
            "durak", new Game(DurakLeague::league, DurakTuner::tune),
            "seabattle", new Game(SeaBattleLeague::league, SeaBattleTuner::tune));

    private Leagues() {}

    /** Runs one command. */
    public static void main(String[] args) {
        try {
            run(List.of(args));
        } catch (NumberFormatException | BadInputException e) {
            System.err.println("benchmarks: " + (e instanceof BadInputException ? e.getMessage() : USAGE));
            System.exit(2);
        }
    }

    private static void run(List<String> words) {
        Game game = words.size() < 2 ? null : GAMES.get(words.get(1));
        if (game != null && words.get(0).equals("tune") && words.size() == 2) {
            game.tuner.run();
        } else if (game != null && words.get(0).equals("league") && words.size() <= 5) {
            print(
                    game.league.get(),
                    words.size() > 4 ? words.get(4) : "strong",
                    words.size() > 2 ? Integer.parseInt(words.get(2)) : 1000,
                    words.size() > 3 ? Long.parseLong(words.get(3)) : 2027);
        } else {
            throw new BadInputException(USAGE);
        }
    }

    private static <M, V> void print(League<M, V> league, String bot, int games, long seed) {
        league.print(Bots.factory(league.rules(), bot), games, seed);
    }
}
