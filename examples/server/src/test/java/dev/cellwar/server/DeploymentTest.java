package dev.cellwar.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.server.fixtures.CellWarPlayer;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Nginx;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeploymentTest {
    private static final Path DEPLOY = Programs.ROOT.resolve("examples/server/deploy");

    @TempDir
    Path folder;

    @Test
    void twoPythonBotsFinishAGameDirectly() {
        try (TestServer server = TestServer.start(folder)) {
            pythonBotsFinishAGame(server);
        }
    }

    @Test
    void twoPythonBotsFinishAGameThroughNginx() throws IOException {
        try (TestServer server = TestServer.start(folder, usual -> usual.withBehindProxy(true));
                Nginx nginx = new Nginx(folder, server.uri())) {
            pythonBotsFinishAGame(new Client(URI.create(nginx.uri() + "/api")));
        }
    }

    private static void pythonBotsFinishAGame(Client api) {
        String python = Programs.find("python3");
        String bot = Programs.ROOT
                .resolve("examples/python-bots/cellwar_http_bot.py")
                .toString();
        String id = CellWarPlayer.create(api, "{'width': 4, 'height': 6}");
        List<Process> bots = Stream.generate(() -> Programs.start(
                        new ProcessBuilder(python, bot, id, "--url", api.uri().toString(), "--seed", "1")))
                .limit(2)
                .toList();

        List<String> outputs = bots.stream().map(Programs::finish).toList();

        var replay = Replay.read(api.get("/game/" + id + "/replay").response().body(), new CellWar());
        String verdict = "player " + replay.outcome().orElseThrow().winner().orElseThrow() + " wins\n";
        assertThat(outputs).allMatch(output -> output.endsWith(verdict));
        assertThat(replay.log()).hasSizeGreaterThan(10);
    }

    @Test
    void nginxServesTheClientProxiesSocketsAndLogsNoSecret() throws IOException {
        try (TestServer server = TestServer.start(folder);
                Nginx nginx = new Nginx(folder, server.uri())) {
            String page = nginx.get("/").text();
            assertThat(page).contains("<title>");
            assertThat(nginx.get("/replay/0123").text()).isEqualTo(page);
            assertThat(nginx.get("/shell/main.js").header("Content-Type")).startsWith("text/javascript");
            for (String metrics : List.of("/api/metrics", "/ws/api/metrics/", "/api/%6detrics", "/api/metrics;a")) {
                assertThat(nginx.get(metrics).status()).as(metrics).isEqualTo(404);
            }

            CellWarPlayer player = CellWarPlayer.table(server, 2).get(0);
            String socket = "/ws/game/" + player.id() + "/ws?token=" + player.token();
            try (Inbox inbox = nginx.socket(socket, "Origin", nginx.uri().toString())) {
                assertThat(inbox.next().get("view")).isEqualTo(player.view());
            }
            server.close();
            assertThat(nginx.get("/api/login/get-token?login=a&password=s3cret").status())
                    .isEqualTo(502);
            nginx.close();

            assertThat(nginx.logs()).contains("/api/login/get-token").doesNotContain("s3cret", player.token());
        }
    }

    @Test
    void theComposeFileIsValidAndNamesWhatExists() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(compose());
        command.addAll(List.of("--file", DEPLOY.resolve("compose.yaml").toString(), "config", "--format", "json"));
        ProcessBuilder config = new ProcessBuilder(command);
        config.environment().put("POSTGRES_PASSWORD", "example");

        JsonNode services = Json.parse(Programs.finish(Programs.start(config))).get("services");

        assertThat(services.findValues("ports")).hasSize(1);
        assertThat(services.at("/web/ports/0/host_ip").asText()).isEqualTo("127.0.0.1");
        assertThat(services.findValues("build"))
                .hasSize(2)
                .allSatisfy(build -> assertThat(Path.of(
                                build.get("context").asText(),
                                build.get("dockerfile").asText()))
                        .content(UTF_8)
                        .contains(" AS " + build.get("target").asText()));
        for (String line : Files.readAllLines(DEPLOY.resolve("Dockerfile"))) {
            if (line.startsWith("COPY examples")) {
                assertThat(Programs.ROOT.resolve(line.split(" ", -1)[1])).exists();
            }
        }
    }

    /** Compose is a plug-in of the docker client or a program of its own. Neither needs an engine for this. */
    private static List<String> compose() throws InterruptedException {
        try {
            Process probe = new ProcessBuilder("docker", "compose", "version").start();
            if (probe.waitFor() == 0) {
                return List.of("docker", "compose");
            }
        } catch (IOException noDocker) {
            // The other form may be there.
        }
        String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache");
        return List.of(Programs.find("docker-compose", Path.of(cache, "cellwar-ci/tools/bin")));
    }
}
