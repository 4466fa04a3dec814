package dev.cellwar.server.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.testkit.Mutator;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormParametersFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 2_000);
    private static final int ROUNDS_PER_REQUEST = 50;
    private static final String MULTIPART = "multipart/form-data; boundary=cut";
    private static final List<String> FORMS =
            List.of("action=put&card=10H", "card=%39s&action=TAKE", "login=%D0%AF+1&password=p%2Bw");
    private static final String PARTS = """
            --cut\r
            Content-Disposition: form-data; name="action"\r
            \r
            put\r
            --cut\r
            Content-Disposition: form-data; name="card"; filename="card.txt"\r
            Content-Type: text/plain; charset=utf-8\r
            \r
            10H\r
            --cut--\r
            """;

    @Test
    void anyParametersGiveAMoveOrAClearError() {
        Mutator mutator = new Mutator(1);
        byte[] parts = PARTS.getBytes(UTF_8);
        assertThat(Action.read(new FormParameters("", MULTIPART, parts)).move()).hasToString("put 10H");

        mutator.fuzzText(FORMS, ROUNDS, text -> read(new FormParameters(text, "", new byte[0])));
        mutator.fuzzText(FORMS, ROUNDS, text -> new FormParameters("", "", text.getBytes(UTF_8)).text("login"));
        mutator.fuzz(List.of(parts), ROUNDS, body -> read(new FormParameters("", MULTIPART, body)));
        mutator.fuzzText(List.of(MULTIPART), ROUNDS, type -> read(new FormParameters("", type, parts)));
    }

    private static void read(FormParameters parameters) {
        assertThat(Action.read(parameters).move()).isNotNull();
    }

    @Test
    void noRequestOutOfTurnFailsTheServerOrChangesTheGame(@TempDir Path data) {
        // A long run must not end in a forfeit.
        Duration timer = Duration.ofDays(1);
        try (TestServer server =
                TestServer.start(data, usual -> ArenaPlayer.quick(usual).withTimeout(timer))) {
            Duel duel = Duel.begin(server, "ann", "bob");
            String game = duel.first().game();
            ArenaPlayer waiting = duel.other(duel.mover(game));
            JsonNode before = waiting.state(game);
            List<String> samples = FORMS.stream()
                    .map(form -> form + "&token=" + waiting.token())
                    .toList();
            List<Integer> statuses = new ArrayList<>();

            new Mutator(2).fuzzText(samples, ROUNDS / ROUNDS_PER_REQUEST, form -> {
                String query =
                        "?" + ArenaPlayer.encode(form).replace("%3D", "=").replace("%26", "&");
                for (Reply reply : List.of(
                        server.post("/game/play/" + game + "/take_action", form, ArenaPlayer.FORM),
                        server.post("/login/get-token", form, ArenaPlayer.FORM),
                        server.get("/game/play/" + game + "/get_state" + query),
                        server.get("/game/my-games-list" + query),
                        server.get("/arena/profile" + query))) {
                    assertThat(reply.status()).as("%s to %s", reply, form).isIn(200, 400, 401, 404);
                    statuses.add(reply.status());
                }
            });

            assertThat(statuses).contains(200, 400);
            assertThat(waiting.state(game)).isEqualTo(before);
        }
    }
}
