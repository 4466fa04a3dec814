package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.BotPlugin;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWar;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

public class BotPluginTest {
    @TempDir
    Path folder;

    /** Plays CellWar for two, and nothing else. */
    public static class Eager implements BotPlugin {
        @Override
        public List<BotType<?, ?>> bots(RuleSet<?, ?, ?> rules) {
            return rules instanceof CellWar && rules.seats() == 2
                    ? List.of(BotType.of(
                            "eager",
                            "Plays its first move",
                            seed -> seen -> seen.moves().get(0)))
                    : List.of();
        }
    }

    public static class Rival extends Eager {}

    public static class Broken implements BotPlugin {
        @Override
        public List<BotType<?, ?>> bots(RuleSet<?, ?, ?> rules) {
            throw new IllegalStateException("no book");
        }
    }

    static Cli install(Path folder, Class<?>... plugins) throws IOException {
        Files.write(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(BotPlugin.class.getName()),
                Arrays.stream(plugins).map(Class::getName).toList());
        return new Cli().withPlugin(folder);
    }

    @Test
    void itsBotWorksWhereverANameDoes() throws IOException {
        Cli cli = install(folder, Eager.class);

        assertThat(cli.words("rules cellwar").succeeds()).contains("eager", "Plays its first move");
        assertThat(cli.words("play cellwar --seat eager --seat basic --seed 1").succeeds())
                .contains("Result: ");
        assertThat(cli.words("simulate cellwar --seat eager --seat basic --games 4 --threads 2")
                        .succeeds())
                .contains("eager");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void itsBotMovesOnTheServer() throws Exception {
        install(folder.resolve("bots"), Eager.class);
        Process server =
                Jvm.script(folder, "exec $CELLWAR --plugin bots serve --port 0").start();
        try {
            Jvm.await(() -> Files.readString(folder.resolve("out")).contains("\n"));
            String matches = Files.readString(folder.resolve("out")).replaceAll("(?s).*?(http\\S+).*", "$1/matches");
            String match = matches + "/"
                    + send(matches, "{\"rules\":\"cellwar\",\"bots\":{\"1\":\"eager\"}}", "")
                            .path("id")
                            .asText();
            String token = send(match + "/join", "{\"name\":\"Ann\"}", "")
                    .path("player_token")
                    .asText();

            Jvm.await(() ->
                    send(match + "/view", "", token).findPath("current_player").asInt() == 2);

            assertThat(Files.readString(folder.resolve("err"))).doesNotContain("forfeit");
        } finally {
            server.destroy();
            Jvm.finish(folder, server);
        }
    }

    private static JsonNode send(String address, String body, String token) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(address));
        var filled = body.isEmpty()
                ? request.header("X-Player-Token", token)
                : request.POST(HttpRequest.BodyPublishers.ofString(body));
        var reply = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(filled.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(reply.statusCode()).as(reply.body()).isLessThan(300);
        return Json.parse(reply.body());
    }

    @Test
    void itMayDeclineARuleSetOrItsOptions() throws IOException {
        Cli cli = install(folder, Eager.class);

        cli.words("play cubes --seat eager --seat basic").isRefused("unknown player 'eager'");
        cli.words("play cellwar --seat eager --seat basic --seat basic").isRefused("unknown player 'eager'");
        Cli.line("play cellwar --seat eager --seat basic").isRefused("unknown player 'eager'");
    }

    @Test
    void aNameClaimedTwiceIsTheSameErrorInAnyOrder() throws IOException {
        String error =
                install(folder, Eager.class, Rival.class).words("rules cellwar").err();

        assertThat(error).contains("the bot eager is claimed by both", "$Eager", "$Rival");
        assertThat(install(folder, Rival.class, Eager.class)
                        .words("rules cellwar")
                        .err())
                .isEqualTo(error);
    }

    @Test
    void oneThatThrowsIsNamed() throws IOException {
        assertThat(install(folder, Broken.class).words("rules cellwar").err())
                .hasLineCount(1)
                .contains("$Broken", "no book");
    }
}
