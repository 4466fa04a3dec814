package dev.cellwar.wasm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.List;
import java.util.Optional;

/** What a seat or the spectator may know, under the keys of the server's {@code GET /matches/{id}/view}. What only a
 * hosted match has, such as timers and a lobby, is empty. */
record SeatState(
        Summary match,
        Optional<Seat> playerId,
        Seats acting,
        Optional<JsonNode> view,
        Optional<String> text,
        List<JsonNode> moves,
        Optional<List<String>> moveLabels,
        boolean movesComplete,
        int movesMade,
        Optional<Double> secondsLeft,
        Optional<String> rematchId) {

    record Summary(
            String id,
            String rules,
            JsonNode options,
            List<String> changedOptions,
            int seats,
            String status,
            List<Seated> players,
            Optional<Outcome> outcome,
            Optional<Scores> scores,
            boolean hasOwnScores,
            Optional<Double> moveSeconds,
            Optional<Double> absenceSeconds,
            boolean lobby,
            boolean watchable,
            Optional<Seat> host,
            long createdAt,
            Optional<Long> endedAt,
            boolean calledOff,
            Optional<String> stopCause) {}

    record Seated(
            Seat playerId, String name, boolean isAi, boolean left, Optional<String> bot, Optional<String> exit) {}
}
