package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/** One line of a match's journal: its log, with the seating around it. It is stored as JSON, under these names. */
sealed interface JournalLine {
    /** Always the first line. */
    record Started(List<Integer> draws) implements JournalLine {}

    record Joined(Seat seat, Entrant entrant, Optional<String> tokenHash) implements JournalLine {}

    /** The key is a digest of the seat and the request's idempotency key, or 0. */
    record Played(Seat seat, JsonNode move, List<Integer> draws, long key) implements JournalLine {}

    record Stepped(List<Integer> draws) implements JournalLine {}

    record Left(Seat seat, Departure departure, List<Integer> draws, Optional<Exit> exit) implements JournalLine {}

    /** A departure, last in the list, whose undone turn made earlier departures draw again. */
    record LeftWithRedraws(List<Left> entries) implements JournalLine {}

    /** The host ended a match that the rules had not. */
    record Stopped(String reason, Optional<StopCause> cause) implements JournalLine {}

    /** A guest gave its seat in a lobby back. */
    record Unseated(Seat seat) implements JournalLine {}

    /** Everybody in a lobby was present. */
    record Begun() implements JournalLine {}

    /** What the players tell each other. It changes nothing in the game, and may follow its end. */
    sealed interface Social extends JournalLine {}

    /** An earlier line is one carried over from the match before. */
    record Said(Seat seat, String text, boolean earlier) implements Social {}

    record ChatSet(Seat seat, boolean open) implements Social {}

    record RematchAnswered(Seat seat, Rematch.Answer answer, Rematch.Claim claim) implements Social {}

    record Rematched(String id) implements Social {}

    /** A line, and when it was written, in Unix milliseconds. */
    record Timed(JournalLine line, long at) {}
}
