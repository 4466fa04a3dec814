package dev.cellwar.cli;

import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.Stepping;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Tiny rule sets whose state is the number of moves made, and whose id is their name. */
public final class TestGames {
    private TestGames() {}

    /** Makes a folder into a plug-in with all of them. */
    public static Cli installedIn(Path folder) throws IOException {
        var services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.write(
                services.resolve(RuleSet.class.getName()),
                Arrays.stream(new Class<?>[] {
                            Endless.class, First.class, Drawn.class, Clock.class, Faulty.class, Leaky.class
                        })
                        .map(Class::getName)
                        .toList());
        return new Cli().withPlugin(folder);
    }

    public enum Move {
        GO
    }

    public record Count(int moves) {}

    public static class Endless implements OpenRuleSet<Count, Move> {
        @Override
        public String id() {
            return getClass().getSimpleName().toLowerCase(Locale.ROOT);
        }

        @Override
        public Count start(Context context) {
            return new Count(0);
        }

        @Override
        public Status status(Count state) {
            return Status.turn(Seat.of(1 + state.moves() % 2));
        }

        @Override
        public List<Move> moves(Count state, Seat seat) {
            return List.of(Move.GO);
        }

        @Override
        public Count apply(Count state, Seat seat, Move move, Context context) {
            return new Count(state.moves() + 1);
        }
    }

    /** The first seat wins with its first move. */
    public static class First extends Endless {
        @Override
        public Status status(Count state) {
            return state.moves() > 0 ? Status.won(Seat.FIRST, "moved") : super.status(state);
        }
    }

    public static class Drawn extends Endless {
        @Override
        public Status status(Count state) {
            return state.moves() == 2 ? Status.over(Outcome.draw("both moved")) : super.status(state);
        }
    }

    /** Has no seats, and ends after three steps. */
    public static class Clock extends Endless implements Stepping<Count> {
        @Override
        public int seats() {
            return 0;
        }

        @Override
        public Status status(Count state) {
            return state.moves() == 3 ? Status.over(Outcome.finished("struck three")) : Status.stepping();
        }

        @Override
        public Count step(Count state, Context context) {
            return new Count(state.moves() + 1);
        }
    }

    /** Calls the count a secret, and shows it all the same. */
    public static class Leaky extends Drawn {
        @Override
        public Secrets<Count> secrets() {
            return (state, viewer, random) -> new Count(state.moves() + 4);
        }
    }

    /** Throws at the third move. */
    public static class Faulty extends Endless {
        @Override
        public Count apply(Count state, Seat seat, Move move, Context context) {
            if (state.moves() == 2) {
                throw new IllegalStateException("third move");
            }
            return super.apply(state, seat, move, context);
        }
    }
}
