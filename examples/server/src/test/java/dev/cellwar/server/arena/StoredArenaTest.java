package dev.cellwar.server.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.StoredProtocols;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredArenaTest {
    @Test
    void anAccountKeepsItsPasswordAndItsGameInProgress(@TempDir Path data) throws IOException {
        try (TestServer server = StoredProtocols.open(data)) {
            String token = ArenaPlayer.logIn(server, "one", "stored-one")
                    .ok()
                    .get("token")
                    .asText();
            ArenaPlayer one = new ArenaPlayer(server, "one", token);

            assertThat(one.state(one.game()).at("/game_state/number_of_moves").asInt())
                    .isEqualTo(1);
            assertThat(ArenaPlayer.logIn(server, "two", "stored-one").response().statusCode())
                    .isEqualTo(401);
        }
    }
}
