package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotsTest {
    private static final String PASS = "{'type': 'pass'}";

    private final Gated rules = new Gated();
    private TestServer server;

    @BeforeEach
    void start(@TempDir Path data) {
        server = TestServer.start(data, usual -> rules.alone(usual).withLimit(Limit.MATCH_MOVES, 5));
    }

    @AfterEach
    void stop() {
        rules.gate.complete(Gated.Move.PASS);
        server.close();
    }

    private Player against(String bot) {
        return server.join(server.create("{'rules': 'gated', 'bots': {'1': '" + bot + "'}}"));
    }

    private static void awaitTurn(Player player) {
        Wait.until("the bot's move", () -> !player.state().get("moves").isEmpty());
    }

    @Test
    void aLongSearchHoldsUpNeitherItsOwnMatchNorOtherBots() {
        Player waiting = against("slow");
        Wait.until("the search", () -> rules.thinkers.get() == 1);

        assertThat(waiting.state().get("moves")).isEmpty();
        awaitTurn(against("quick"));

        rules.gate.complete(Gated.Move.PASS);
        awaitTurn(waiting);
        assertThat(rules.thinkers).hasValue(1);
    }

    @Test
    void aBotThatFailsForfeits() {
        for (String bot : new String[] {"broken", "clumsy"}) {
            assertThat(server.outcome(against(bot).id()).get("reason").asText()).isEqualTo("player 1 forfeited");
        }
    }

    @Test
    void rulesThatFailChangeNothingAndTellNoSecret() {
        Player player = against("quick");
        awaitTurn(player);

        assertThat(player.play("{'type': 'crash'}").refused(422, "RulesFailed")).doesNotContain("ace");
        assertThat(player.state().at("/view/passes").intValue()).isOne();
        player.play(PASS).ok();
    }

    @Test
    void aMatchThatWouldNeverEndIsStopped() {
        Player player = against("quick");
        for (int move = 0; move < 2; move++) {
            awaitTurn(player);
            player.play(PASS).ok();
        }

        assertThat(server.outcome(player.id()).get("reason").asText()).contains("limit of 5 moves");
        player.play(PASS).refused(409, "GameOver");
    }
}
