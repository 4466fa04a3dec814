package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A law of units: a random match is played to its end, and a {@link Watcher} follows each move. */
record PlayedLaw(String name, CellWar rules, int moreColumns, Function<Game, Watcher> watcherOf) implements UnitLaw {
    /** The one law that a turn without end breaks; the others just stop there. */
    static final String TURNS_END = "Turns";

    /** Twice the most actions that a type can have. */
    private static final int MOST_ACTIONS_A_UNIT = 200;

    private static final int MOVES_SHOWN = 40;

    PlayedLaw(String name, CellWar rules, Function<Game, Watcher> watcherOf) {
        this(name, rules, 0, watcherOf);
    }

    @Override
    public Optional<Failure> run(SetUp setUp, long seed, int mostMoves) {
        CellWar variant = rules.with(setUp.options(moreColumns));
        List<String> played = new ArrayList<>();
        try {
            play(new Game(variant, Match.start(variant, 0)), Chance.seeded(seed), mostMoves, played);
            return Optional.empty();
        } catch (Watcher.Broken broken) {
            return Optional.of(failure(String.valueOf(broken.getMessage()), variant, played, null));
        } catch (RuntimeException fault) {
            return Optional.of(failure(fault.toString(), variant, played, fault));
        }
    }

    @Override
    public int retries() {
        return 200;
    }

    private void play(Game game, Chance random, int mostMoves, List<String> played) {
        Match<CellWarMove, CellWarView> match = game.match();
        Watcher watcher = watcherOf.apply(game);
        int movesLeftInTurn = 0;
        String turn = "";
        while (!match.isOver() && played.size() < mostMoves) {
            Observation<CellWarMove, CellWarView> mover = match.observe(match.toAct());
            String now = "player " + mover.seat() + "'s turn in round " + match.round();
            if (!now.equals(turn)) {
                turn = now;
                movesLeftInTurn = MOST_ACTIONS_A_UNIT * mover.view().myUnits().size();
            } else if (--movesLeftInTurn < 0) {
                Watcher.require(!name.equals(TURNS_END), () -> now + " does not end");
                return;
            }
            List<CellWarMove> moves = watcher.playable(mover.moves());
            if (moves.isEmpty()) {
                return;
            }
            CellWarMove move = random.pick(moves);
            played.add("player " + mover.seat() + " plays " + Json.tagged(move));
            watcher.before(move);
            match.play(mover.seat(), move);
            watcher.after(move);
        }
    }

    private Failure failure(String what, CellWar variant, List<String> played, @Nullable Throwable cause) {
        StringBuilder text = new StringBuilder(name + " is broken: " + what)
                .append("\n  options: " + Options.of(variant))
                .append(played.isEmpty() ? "\n  moves: none" : "\n  moves:");
        for (int i = 0; i < Math.min(played.size(), MOVES_SHOWN); i++) {
            text.append("\n    " + (i + 1) + ". " + played.get(i));
        }
        if (played.size() > MOVES_SHOWN) {
            text.append("\n    and " + (played.size() - MOVES_SHOWN) + " more");
        }
        return new Failure(text.toString(), played.size(), cause);
    }
}
