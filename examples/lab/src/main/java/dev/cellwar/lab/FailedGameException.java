package dev.cellwar.lab;

import org.jspecify.annotations.Nullable;

/** The rules or a bot threw the cause. Of several such games this is the first, on any number of threads. */
public final class FailedGameException extends RuntimeException {
    private final transient GameId game;

    FailedGameException(GameId game, @Nullable String player, Throwable cause) {
        super("game " + game.number() + (player == null ? "" : ", in the turn of " + player), cause);
        this.game = game;
    }

    /** Returns the game that failed. */
    public GameId game() {
        return game;
    }
}
