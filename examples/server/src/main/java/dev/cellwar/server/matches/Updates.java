package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.Change;
import dev.cellwar.server.host.Table;
import dev.cellwar.server.host.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The messages of one socket. A change that its seat cannot see sends none, or their number would tell of it. */
final class Updates {
    private record Update(String type, States.State state, List<Told> events, List<Map<String, Object>> notices) {}

    private record Told(JsonNode fact, String text) {}

    private final Table table;
    private final Seat seat;
    private final States states;
    private final Consumer<Object> send;
    private String last = "";

    Updates(Table table, Seat seat, States states, Consumer<Object> send) {
        this.table = table;
        this.seat = seat;
        this.states = states;
        this.send = send;
    }

    Watch start() {
        tell(List.of(), List.of());
        return table.watch(seat, this::tell);
    }

    private void tell(Change change) {
        tell(change.factsFor(seat).stream().map(this::told).toList(), notices(change));
    }

    private void tell(List<Told> events, List<Map<String, Object>> notices) {
        States.State state = states.of(table, seat);
        String digest = state.digest();
        if (!digest.equals(last) || !events.isEmpty() || !notices.isEmpty()) {
            last = digest;
            send.accept(new Update("update", state, events, notices));
        }
    }

    private Told told(Record fact) {
        return new Told(
                Json.tagged(fact),
                States.terminal(table.game()).map(words -> words.narrate(fact)).orElse(""));
    }

    private static List<Map<String, Object>> notices(Change change) {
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
