package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;

/** A match that has just begun, with its players named by who shoots first. */
record Duel(String id, SocketIoClient first, SocketIoClient second) {
    static final int WATER = 99;

    static Map<String, Object> entry(String name, List<Integer> board) {
        return Map.of("name", name, "board", board);
    }

    /** Pairs two players through the queue, both with {@link Fleets#NORTH}. */
    static Duel queue(SocketIoClient ann, SocketIoClient bob) {
        ann.emit("new-game", entry("Ann", Fleets.NORTH));
        bob.emit("new-game", entry("Bob", Fleets.NORTH));
        return begun(ann, bob);
    }

    static Duel begun(SocketIoClient ann, SocketIoClient bob) {
        JsonNode start = ann.next("start-game");
        String id = start.get("id").textValue();
        assertThat(start).isEqualTo(SocketIoClient.json("{'id': '" + id + "', 'name': 'Bob'}"));
        bob.hears("start-game", "{'id': '" + id + "', 'name': 'Ann'}");
        boolean annWaits = ann.next("get-step").get("act").booleanValue();
        assertThat(bob.next("get-step").get("act").booleanValue()).isNotEqualTo(annWaits);
        return annWaits ? new Duel(id, bob, ann) : new Duel(id, ann, bob);
    }

    /** Shoots, and checks the report that both get and the prompt that follows a shot that does not win. */
    JsonNode shot(SocketIoClient shooter, int cell, int result) {
        JsonNode report = report(shooter, cell, result);
        SocketIoClient next = (result == 3) == (shooter == first) ? first : second;
        assertThat(next.next("get-step").get("act").booleanValue()).isFalse();
        return report;
    }

    /** Has a player hit every one of these cells, the last of which wins. */
    void sink(SocketIoClient shooter, List<Integer> cells) {
        cells.subList(0, cells.size() - 1).forEach(cell -> shot(shooter, cell, 3));
        report(shooter, cells.get(cells.size() - 1), 3);
        shooter.hears("end-game", "{'win': true, 'reason': 'sunk'}");
        (shooter == first ? second : first).hears("end-game", "{'win': false, 'reason': 'sunk'}");
    }

    private JsonNode report(SocketIoClient shooter, int cell, int result) {
        shooter.shoot(cell);
        JsonNode report =
                first.next(heard -> heard.event().matches("get-step|end-game")).payload();
        assertThat(second.next("get-step")).isEqualTo(report);
        assertThat(List.of("act", "x", "y", "result").stream()
                        .map(key -> report.path(key).asText()))
                .containsExactly("true", "" + cell % 10, "" + cell / 10, "" + result);
        return report;
    }
}
