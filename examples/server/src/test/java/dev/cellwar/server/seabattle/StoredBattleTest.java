package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.StoredProtocols;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredBattleTest {
    @Test
    void aPlayerKeepsItsChatAndHistory(@TempDir Path data) throws IOException {
        try (TestServer server = StoredProtocols.open(data)) {
            Map<String, Object> auth = Map.of("pid", "a1".repeat(24), "profile", "b2".repeat(24), "states", true);
            SocketIoClient one = new SocketIoClient(server.uri(), Transport.WEBSOCKET, Map.of("auth", auth));

            assertThat(one.next("chat").get("text").asText()).isEqualTo("good luck");
            assertThat(one.ok("history", Map.of()).at("/games/0/opponent").asText())
                    .isEqualTo("Two");
            assertThat(one.next("state").get("end")).isEqualTo(SocketIoClient.json("{'win': true, 'reason': 'left'}"));
            one.drop();
        }
    }
}
