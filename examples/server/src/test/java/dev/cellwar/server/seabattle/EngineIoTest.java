package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the specifications of Engine.IO and Socket.IO ask of a server. */
class EngineIoTest extends WithServer {
    private static final String POLL = "/socket.io/?EIO=4&transport=polling";

    /** A bare WebSocket. Its end arrives as the packet "(closed)". */
    private static final class Packets implements WebSocket.Listener {
        private final BlockingQueue<String> received = new LinkedBlockingQueue<>();
        private final WebSocket socket;

        Packets(String query) {
            URI uri = URI.create(server.uri().toString().replaceFirst("http", "ws")
                    + "/socket.io/?EIO=4&transport=websocket" + query);
            socket = HttpClient.newBuilder()
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .build()
                    .newWebSocketBuilder()
                    .buildAsync(uri, this)
                    .join();
        }

        String ask(String packet) {
            socket.sendText(packet, true).join();
            return next();
        }

        String next() {
            Wait.until("a packet", () -> !received.isEmpty());
            return received.remove();
        }

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
            received.add(text.toString());
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            received.add("(closed)");
            return null;
        }
    }

    private static String newSession() {
        return "&sid="
                + Json.parse(server.get(POLL).text().substring(1)).get("sid").textValue();
    }

    @Test
    void theHandshakeStatesTheLargestPayloadAndTheRealClientKeepsToIt() {
        assertThat(List.of(server.get(POLL).text(), new Packets("").next()))
                .allMatch(
                        open -> Json.parse(open.substring(1)).get("maxPayload").intValue() == 65_536);

        assertThat(client(Transport.POLLING).askAtOnce(150, "history", Map.of("note", "x".repeat(600))))
                .allMatch(reply -> reply.has("games"));
    }

    @Test
    void aPostMayComeInChunks() throws Exception {
        String session = POLL + newSession();
        HttpRequest chunked = HttpRequest.newBuilder(URI.create(server.uri() + session))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.fromPublisher(HttpRequest.BodyPublishers.ofString("40")))
                .build();
        HttpClient http =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

        assertThat(http.send(chunked, HttpResponse.BodyHandlers.ofString()).body())
                .isEqualTo("ok");
        assertThat(server.get(session).text()).startsWith("40{");
    }

    @Test
    void aClosePacketClosesAWebSocket() {
        Packets socket = new Packets("");
        socket.next();

        assertThat(socket.ask("1")).isEqualTo("(closed)");
    }

    @Test
    void aStalledUpgradeLeavesPollsWaitingAndCanStillEnd() {
        String session = newSession();
        Packets socket = new Packets(session);
        assertThat(socket.ask("2probe")).isEqualTo("3probe");
        assertThat(new Packets(session).next()).as("a second upgrade").isEqualTo("(closed)");

        int polls = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < 500_000_000; polls++) {
            assertThat(server.get(POLL + session).text()).startsWith("6");
        }

        assertThat(polls).isLessThan(8);
        socket.socket.sendText("5", true).join();
        assertThat(socket.ask("40")).startsWith("40{");
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void anEventThatCannotBeReadStillGetsItsAcknowledgement(Transport transport) {
        SocketIoClient client = client(transport);

        assertThat(client.askWithBytes("chat").get("message").asText()).contains("binary");
        assertThat(client.askNested("chat", 50).get("error").asText()).isEqualTo("BAD_REQUEST");

        client.ok("history", Map.of());
        assertThat(client.transcript()).noneMatch(heard -> heard.event().equals("error"));
    }

    @Test
    void whatIsNotPolledCountsAgainstTheBudgetOfAllSockets() {
        String session = POLL + newSession();
        server.post(session, "40" + "\u001e421[\"auto-place\"]".repeat(200));
        Wait.until("the backlog", () -> server.metric("backlog_bytes") > 100_000);

        Wait.until("the polls", () -> server.get(session).status() == 200 && server.metric("backlog_bytes") < 50_000);
    }

    @Test
    void theManualsPythonClientPlaysAGame(@TempDir Path folder) throws Exception {
        Optional<String> python = Stream.of("python3", "/usr/bin/python3")
                .filter(EngineIoTest::hasSocketIo)
                .findFirst();
        Programs.require(python.isPresent(), "python-socketio");
        String manual = Files.readString(Programs.ROOT.resolve("docs/server-seabattle.md"));
        String program = manual.split("```python\n", -1)[1].split("```", -1)[0];

        String output = Programs.run(
                folder,
                List.of(
                        python.get(),
                        "-c",
                        program.replace("http://127.0.0.1:8080", server.uri().toString())));

        assertThat(output).contains("'reason': 'sunk'").doesNotContain("Traceback");
    }

    private static boolean hasSocketIo(String python) {
        try {
            return new ProcessBuilder(python, "-c", "import socketio, requests")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException | InterruptedException e) {
            return false;
        }
    }
}
