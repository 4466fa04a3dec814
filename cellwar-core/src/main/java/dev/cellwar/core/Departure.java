package dev.cellwar.core;

/** Why a seat left a match. */
public enum Departure {
    /** It went away or gave up. */
    LEFT("left"),
    /** It missed a timer. */
    TIMEOUT("ran out of time"),
    /** Its host put it out, for instance after too many refused moves. */
    FORFEIT("forfeited");

    private final String verb;

    Departure(String verb) {
        this.verb = verb;
    }

    /** Returns an outcome's reason, such as "player 2 ran out of time". */
    public String describe(Seat seat) {
        return "player " + seat + " " + verb;
    }
}
