package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.host.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The messages of one socket. A change that its seat cannot see sends none, or their number would tell of it. */
final class MatchMessages {
    private record Update(String type, SeatStates.State state, List<Told> events, List<Map<String, Object>> notices) {}

    private record Told(JsonNode fact, String text) {}

    private final LockedMatch locked;
    private final Seat seat;
    private final SeatStates states;
    private final Consumer<Object> send;
    private String last = "";

    MatchMessages(LockedMatch locked, Seat seat, SeatStates states, Consumer<Object> send) {
        this.locked = locked;
        this.seat = seat;
        this.states = states;
        this.send = send;
    }

    Watch start() {
        tell(List.of(), List.of());
        return locked.watch(seat, this::tell);
    }

    private void tell(MatchChange change) {
        tell(change.factsFor(seat).stream().map(this::told).toList(), notices(change));
    }

    private void tell(List<Told> events, List<Map<String, Object>> notices) {
        SeatStates.State state = states.of(locked, seat);
        String digest = state.digest();
        if (!digest.equals(last) || !events.isEmpty() || !notices.isEmpty()) {
            last = digest;
            send.accept(new Update("update", state, events, notices));
        }
    }

    private Told told(Record fact) {
        return new Told(
                Json.tagged(fact),
                SeatStates.terminal(locked.game())
                        .map(terminalText -> terminalText.narrate(fact))
                        .orElse(""));
    }

    private static List<Map<String, Object>> notices(MatchChange change) {
        List<Map<String, Object>> notices = new ArrayList<>();
        change.joined().ifPresent(joined -> notices.add(Map.of("type", "joined", "player_id", joined)));
        change.departure().ifPresent(left -> {
            notices.add(Map.of("type", "left", "player_id", left.seat(), "departure", left.departure()));
            if (left.turnUndone()) {
                notices.add(Map.of("type", "rollback", "player_id", left.seat()));
            }
        });
        return notices;
    }
}
