package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Engine;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.load.ServerProcess;
import dev.cellwar.server.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code kill -9} under load. {@code -Dkill.rounds=20} makes it long. */
class KillTest {
    private static final int ROUNDS = Integer.getInteger("kill.rounds", 1);
    private static final int CLIENTS = 12;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<List<Ledger>> ledgers =
            Stream.<List<Ledger>>generate(ArrayList::new).limit(CLIENTS).toList();
    private final AtomicInteger moves = new AtomicInteger();
    private final Random random = new Random(9);

    @TempDir
    Path data;

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    @ParameterizedTest
    @EnumSource
    void noAcknowledgedMoveIsLostAndNoneIsAppliedTwice(Engine engine) throws IOException {
        Optional<String> database = engine.fresh(Settings.defaults()).database();
        for (int round = 0; round < ROUNDS; round++) {
            ServerProcess doomed = process(database);
            Client client = new Client(doomed.uri());
            killUnderLoad(doomed, () -> client);
        }

        try (TestServer last = TestServer.start(
                data, usual -> database.map(usual::withDatabase).orElse(usual))) {
            everyClient(own -> own.forEach(ledger -> ledger.audit(last))).join();
        }
        System.out.printf("%s: %d kills, %d moves acknowledged before the last%n", engine, ROUNDS, moves.get());
    }

    @Test
    void twoServersFinishEveryMatchWhileOneIsKilled() throws IOException {
        String database = Postgres.newDatabase();
        try (TestServer survivor = TestServer.start(data, usual -> usual.withDatabase(database));
                ServerProcess doomed = process(Optional.of(database))) {
            Client other = new Client(doomed.uri());
            Player againstBot = other.join(other.create("{'rules': 'durak', 'bots': {'2': 'basic'}}"));

            killUnderLoad(doomed, () -> random.nextBoolean() ? survivor : other);

            everyClient(own -> own.forEach(ledger -> ledger.audit(survivor))).join();
            Wait.until("the end", () -> !againstBot.via(survivor).playAny(random));
            assertThat(survivor.outcome(againstBot.id()).get("kind").asText()).isIn("win", "draw");
        }
    }

    private ServerProcess process(Optional<String> database) throws IOException {
        return new ServerProcess(data, database, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
    }

    private void killUnderLoad(ServerProcess doomed, Supplier<Client> servers) {
        int enough = moves.get() + 150 + random.nextInt(300);
        CompletableFuture<?> load = everyClient(own -> playUntilCutOff(own, servers));
        try (doomed) {
            Wait.until("the load", () -> moves.get() >= enough || load.isDone());
        }
        load.join();
        assertThat(moves.get()).isGreaterThanOrEqualTo(enough);
    }

    private void playUntilCutOff(List<Ledger> own, Supplier<Client> servers) {
        try {
            while (true) {
                if (own.isEmpty() || own.get(own.size() - 1).isOver()) {
                    own.add(new Ledger(servers.get()));
                }
                own.get(own.size() - 1).move(servers.get());
                moves.incrementAndGet();
            }
        } catch (UncheckedIOException killed) {
            // The move in flight may or may not have been stored.
        }
    }

    private CompletableFuture<?> everyClient(Consumer<List<Ledger>> work) {
        return CompletableFuture.allOf(ledgers.stream()
                .map(own -> CompletableFuture.runAsync(() -> work.accept(own), threads))
                .toArray(CompletableFuture[]::new));
    }
}
