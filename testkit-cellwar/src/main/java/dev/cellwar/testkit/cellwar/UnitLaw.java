package dev.cellwar.testkit.cellwar;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A law that can be tried on one set-up. */
interface UnitLaw {
    /** What went wrong, after how many moves, and what was thrown, if anything. */
    record Failure(String text, int moves, @Nullable Throwable cause) {}

    String name();

    /** Plays one game of up to some number of moves. */
    Optional<Failure> run(SetUp setUp, long seed, int mostMoves);

    /** Returns how many other games to try on a failing set-up, in search of a shorter one. */
    int retries();
}
