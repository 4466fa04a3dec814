package dev.cellwar.server.host;

import dev.cellwar.core.Departure;

/** Why a player is out of a match. It says more than the {@link Departure} that the rules are told. */
public enum Exit {
    RESIGNED(Departure.LEFT),
    ABSENT(Departure.LEFT),
    TIMEOUT(Departure.TIMEOUT),
    FORFEIT(Departure.FORFEIT),
    /** Resigned or absent: release 0.1.0 did not store which. */
    LEFT(Departure.LEFT);

    private final Departure departure;

    Exit(Departure departure) {
        this.departure = departure;
    }

    Departure departure() {
        return departure;
    }

    static Exit of(Departure departure) {
        return switch (departure) {
            case LEFT -> LEFT;
            case TIMEOUT -> TIMEOUT;
            case FORFEIT -> FORFEIT;
        };
    }
}
