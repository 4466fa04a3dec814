package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceTest {
    private static final int ROUNDS = 15;

    @TempDir
    Path data;

    @Test
    void aRaceOnOneServerHasOneWinner() {
        try (TestServer server = TestServer.start(data)) {
            raceForSeatsAndTurns(List.of(server, server, server, server));
        }
    }

    @Test
    void aRaceAcrossServersHasOneWinner() {
        String database = Postgres.newDatabase();
        try (TestServer one = TestServer.start(data, usual -> usual.withDatabase(database));
                TestServer two = TestServer.start(data, usual -> usual.withDatabase(database))) {
            raceForSeatsAndTurns(List.of(one, two, one, two));
        }
    }

    private static void raceForSeatsAndTurns(List<Client> racers) {
        for (int round = 0; round < ROUNDS; round++) {
            String id = racers.get(0).create("{'rules': 'pig'}");
            Player first = racers.get(1).join(id);

            Reply seated = onlyWinner(race(racers, client -> client.post("/matches/" + id + "/join", "")), "MatchFull");
            onlyWinner(race(racers, client -> first.via(client).play("{'type': 'hold'}")), "NotYourTurn");

            Player second = new Player(
                    racers.get(0), id, 2, seated.ok().get("player_token").textValue());
            race(racers, client -> second.via(client).play("{'type': 'roll'}", "Idempotency-Key", "once"))
                    .forEach(reply ->
                            assertThat(reply.ok().get("moves_made").intValue()).isOne());
            assertThat(first.state().get("moves_made").intValue()).isOne();
        }
    }

    private static List<Reply> race(List<Client> racers, Function<Client, Reply> request) {
        Phaser start = new Phaser(racers.size());
        List<CompletableFuture<Reply>> running = racers.stream()
                .map(client -> CompletableFuture.supplyAsync(
                        () -> {
                            start.arriveAndAwaitAdvance();
                            return request.apply(client);
                        },
                        task -> new Thread(task).start()))
                .toList();
        return running.stream().map(CompletableFuture::join).toList();
    }

    private static Reply onlyWinner(List<Reply> replies, String losersCode) {
        List<Reply> winners =
                replies.stream().filter(reply -> reply.status() == 200).toList();
        assertThat(winners).hasSize(1);
        replies.stream().filter(reply -> reply.status() != 200).forEach(reply -> reply.refused(409, losersCode));
        return winners.get(0);
    }
}
