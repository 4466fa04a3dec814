package dev.cellwar.core;

/**
 * Why a move was not made.
 *
 * @param code a stable name for programs, such as {@code NotYourTurn}
 * @param message the cause, for people
 */
public record Refusal(String code, String message) {
    /** The match has ended. */
    public static final Refusal GAME_OVER = new Refusal("GameOver", "the match is over");

    /** The seat may not act now. */
    public static final Refusal NOT_YOUR_TURN = new Refusal("NotYourTurn", "it is not your turn");

    static final Refusal NOT_LEGAL = invalid("that is not one of the legal moves");

    /** Returns a refusal with the code {@code InvalidAction}. */
    public static Refusal invalid(String message) {
        return new Refusal("InvalidAction", message);
    }
}
