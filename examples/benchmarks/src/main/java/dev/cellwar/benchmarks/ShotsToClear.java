package dev.cellwar.benchmarks;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/**
 * Measures how many shots a Sea battle bot needs to sink the default fleet, on boards drawn evenly
 * from all legal layouts. The arguments are the bot's name, the number of boards and a seed.
 */
public final class ShotsToClear {
    private static final SeaBattleOptions OPTIONS = SeaBattleOptions.DEFAULT;
    private static final SeaBattle RULES = new SeaBattle(OPTIONS);
    private static final Seat SHOOTER = Seat.FIRST;
    private static final Seat TARGET = Seat.SECOND;
    private static final List<Ship> DECOY = RULES.randomFleet(Chance.seeded(0));
    private static final List<SeaBattleMove> MISSES = missesAt(DECOY);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private ShotsToClear() {}

    /** Prints the mean with its 95% interval, and the CPU time of a move. */
    public static void main(String[] args) {
        try {
            if (args.length != 3 || !args[1].matches("[0-9]{1,9}") || !args[2].matches("-?[0-9]{1,18}")) {
                throw new BadInputException("usage: ShotsToClear BOT BOARDS SEED, such as: strong 10000 1");
            }
            System.out.println(measure(args[0], Integer.parseInt(args[1]), Long.parseLong(args[2])));
        } catch (BadInputException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static String measure(String bot, int boards, long seed) {
        if (boards < 2) {
            throw new BadInputException("an interval needs at least 2 boards, not " + boards);
        }
        LongFunction<Bot<SeaBattleMove, SeaBattleView>> bots = Bots.factory(RULES, bot);
        double sum = 0;
        double squares = 0;
        long nanos = 0;
        for (int board = 0; board < boards; board++) {
            List<Ship> fleet = evenLayout(Chance.seeded(Chance.derive(seed, 2L * board)));
            long start = THREADS.getCurrentThreadCpuTime();
            int shots = shotsToSink(fleet, bots.apply(Chance.derive(seed, 2L * board + 1)));
            nanos += THREADS.getCurrentThreadCpuTime() - start;
            sum += shots;
            squares += (double) shots * shots;
        }
        double mean = sum / boards;
        double margin = 1.96 * Math.sqrt((squares - sum * mean) / (boards - 1) / boards);
        return String.format(
                Locale.ROOT,
                "%s: %.2f shots (95%% interval %.2f to %.2f) over %d boards, %.3f ms a move",
                bot,
                mean,
                mean - margin,
                mean + margin,
                boards,
                nanos / 1e6 / sum);
    }

    /** Starts again on any clash: moving only the ship that clashed would favour some layouts. */
    private static List<Ship> evenLayout(Chance random) {
        List<Ship> ships = new ArrayList<>();
        while (ships.size() < OPTIONS.fleet().size()) {
            int length = OPTIONS.fleet().get(ships.size());
            // The board is square, so both directions have as many places.
            int along = random.below(OPTIONS.width() - length + 1);
            int across = random.below(OPTIONS.width());
            Ship ship = random.below(2) == 0
                    ? new Ship(along, across, length, false)
                    : new Ship(across, along, length, true);
            if (touchesAny(ship, ships)) {
                ships.clear();
            } else {
                ships.add(ship);
            }
        }
        return ships;
    }

    private static boolean touchesAny(Ship ship, List<Ship> others) {
        for (Ship other : others) {
            if (reaches(ship, other) && reaches(other, ship)) {
                return true;
            }
        }
        return false;
    }

    private static boolean reaches(Ship ship, Ship other) {
        return other.x() <= ship.x() + (ship.vertical() ? 1 : ship.length())
                && other.y() <= ship.y() + (ship.vertical() ? ship.length() : 1);
    }

    /** The target answers each miss with a miss of its own, so it never wins and its shots tell nothing. */
    private static int shotsToSink(List<Ship> fleet, Bot<SeaBattleMove, SeaBattleView> bot) {
        Match<SeaBattleMove, SeaBattleView> match = Match.start(RULES, ChanceSource.scripted(SHOOTER.index()));
        match.play(SHOOTER, new SeaBattleMove.Place(DECOY));
        match.play(TARGET, new SeaBattleMove.Place(fleet));
        Iterator<SeaBattleMove> misses = MISSES.iterator();
        int shots = 0;
        while (!match.isOver()) {
            if (match.toAct() == SHOOTER) {
                match.play(SHOOTER, bot.choose(match.observe(SHOOTER)));
                shots++;
            } else {
                match.play(TARGET, misses.next());
            }
        }
        return shots;
    }

    private static List<SeaBattleMove> missesAt(List<Ship> fleet) {
        List<SeaBattleMove> misses = new ArrayList<>();
        for (int y = 0; y < OPTIONS.height(); y++) {
            for (int x = 0; x < OPTIONS.width(); x++) {
                misses.add(new SeaBattleMove.Shoot(x, y));
            }
        }
        fleet.forEach(ship -> ship.cells().forEach(cell -> misses.remove(new SeaBattleMove.Shoot(cell.x(), cell.y()))));
        return misses;
    }
}
