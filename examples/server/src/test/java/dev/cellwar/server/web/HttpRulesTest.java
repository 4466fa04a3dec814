package dev.cellwar.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What HTTP itself asks of a server. */
class HttpRulesTest {
    private static final byte[] NOTHING = new byte[0];
    private static final String FILE = "/shell/main.js";
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void headAnswersAsGetDoesWithoutTheBody() throws IOException {
        String id = server.create("{'rules': 'pig'}");
        for (String path : List.of(
                "/health",
                "/api/rules",
                FILE,
                "/matches/0",
                "/matches/" + id,
                "/matches/" + id + "/view",
                "/matches",
                "/none")) {
            Reply get = server.get(path);
            String head = RawConnection.exchange(server, "HEAD " + path + " HTTP/1.1\r\nHost: x\r\n\r\n");

            assertThat(head)
                    .as(path)
                    .startsWith("HTTP/1.1 " + get.status())
                    .contains("Content-Length: " + get.response().body().length)
                    .endsWith("\r\n\r\n");
        }
    }

    @Test
    void aWrongMethodIsToldTheRightOnes() {
        assertThat(server.get("/matches").header("Allow")).isEqualTo("POST, OPTIONS");
        assertThat(server.send("DELETE", "/health", NOTHING).header("Allow")).isEqualTo("GET, HEAD, OPTIONS");
        assertThat(server.send("PUT", "/login/get-token", NOTHING)
                        .header("Allow")
                        .split(", "))
                .containsExactlyInAnyOrder("GET", "HEAD", "POST", "OPTIONS");
    }

    @Test
    void every401HasAChallenge() throws IOException {
        String id = server.create("{'rules': 'pig'}");
        server.get("/login/get-token?login=ann&password=right").ok();

        assertThat(List.of(
                        server.get("/matches/" + id + "/view"),
                        server.get("/login/get-token?login=ann&password=wrong")))
                .allMatch(reply -> reply.status() == 401
                        && reply.header("WWW-Authenticate").startsWith("Token"));
        assertThat(RawConnection.exchange(server, RawConnection.handshake("/matches/" + id + "/ws")))
                .contains(" 401 ", "WWW-Authenticate: Token");
    }

    @Test
    void aFileThatMayBeCompressedHasAWeakTagAndVaries() {
        Reply zipped = server.get("/openapi.json", "Accept-Encoding", "gzip");
        assertThat(zipped.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(zipped.response().headers().allValues("Vary").toString()).contains("Accept-Encoding", "Origin");

        String tag = server.get(FILE, "Accept-Encoding", "gzip").header("ETag");
        assertThat(tag).startsWith("W/\"");
        for (String known : List.of(tag, tag.substring(2), "\"other\", " + tag, "*")) {
            Reply reply = server.get(FILE, "If-None-Match", known);
            assertThat(reply.status()).as(known).isEqualTo(304);
            assertThat(reply.header("ETag")).isEqualTo(tag);
            assertThat(reply.header("Content-Length")).isNull();
            assertThat(reply.response().headers().allValues("Vary").toString()).contains("Accept-Encoding");
        }
        assertThat(server.get(FILE, "If-None-Match", "W/\"other\"").status()).isEqualTo(200);
    }
}
