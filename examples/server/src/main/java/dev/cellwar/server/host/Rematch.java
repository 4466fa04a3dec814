package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Who wants to play a finished match again. */
public final class Rematch {
    public enum Answer {
        /** The first is the offer. */
        ACCEPT,
        /** Clears every offer. */
        DECLINE,
        WITHDRAW
    }

    /**
     * How a player is to be known in the rematch.
     *
     * @param tokenHash of its token there, unless its protocol knows it in another way
     * @param name if it is to have a new one
     */
    public record Claim(Optional<String> tokenHash, Optional<String> name) {
        public static final Claim NONE = new Claim(Optional.empty(), Optional.empty());
    }

    private final Map<Seat, Claim> accepted = new EnumMap<>(Seat.class);

    private Optional<Seat> declinedBy = Optional.empty();
    private Optional<String> matchId = Optional.empty();

    Rematch() {}

    public Seats accepted() {
        return Seats.ALL.where(accepted::containsKey);
    }

    public Optional<Seat> declinedBy() {
        return declinedBy;
    }

    /** Returns the new match, once all have accepted. */
    public Optional<String> matchId() {
        return matchId;
    }

    /** Returns where a player sits in the rematch: each moves on by one, so that another begins. */
    static Seat newSeat(Seat seat, int seats) {
        return Seats.first(seats).after(seat);
    }

    Claim claimOf(Seat seat) {
        return accepted.getOrDefault(seat, Claim.NONE);
    }

    /** Returns whether an answer would change anything. */
    boolean isNews(Seat seat, Answer answer) {
        return switch (answer) {
            case ACCEPT -> !accepted.containsKey(seat);
            case DECLINE -> !accepted.isEmpty();
            case WITHDRAW -> accepted.containsKey(seat);
        };
    }

    void add(JournalLine.RematchAnswered line) {
        declinedBy = Optional.of(line.seat()).filter(seat -> line.answer() == Answer.DECLINE);
        switch (line.answer()) {
            case ACCEPT -> accepted.put(line.seat(), line.claim());
            case DECLINE -> accepted.clear();
            case WITHDRAW -> accepted.remove(line.seat());
        }
    }

    void begin(String id) {
        matchId = Optional.of(id);
    }
}
