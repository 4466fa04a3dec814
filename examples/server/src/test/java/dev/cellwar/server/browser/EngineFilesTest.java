package dev.cellwar.server.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Nginx;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineFilesTest {
    private static final String PATH = "/engine/cellwar.wasm";
    private static final String BINARY = "\0asm".repeat(1000);

    @TempDir
    Path folder;

    private TestServer serve(String binary) throws IOException {
        Path engine = Files.createDirectories(folder.resolve("engine"));
        Files.writeString(engine.resolve("cellwar.wasm"), binary);
        Files.writeString(engine.resolve("worker.js"), "// A worker");
        Files.writeString(folder.resolve("outside.txt"), "no part of it");
        return TestServer.start(folder, usual -> usual.withEngine(engine));
    }

    @Test
    void itIsCompressedAndRevalidated() throws IOException {
        String tag;
        try (TestServer server = serve(BINARY)) {
            tag = assertServed(server);
        }
        try (TestServer server = serve(BINARY + "of a later release")) {
            assertThat(server.get(PATH, "If-None-Match", tag).text()).endsWith("later release");
        }
    }

    @Test
    void soItIsBehindNginx() throws IOException {
        try (TestServer server = serve(BINARY);
                Nginx nginx = new Nginx(folder, server.uri())) {
            assertServed(nginx);
        }
    }

    private static String assertServed(Client site) throws IOException {
        Reply gzipped = site.get(PATH, "Accept-Encoding", "br, gzip;q=0.5");
        String tag = gzipped.header("ETag");

        assertThat(gzipped.header("Content-Type")).isEqualTo("application/wasm");
        assertThat(gzipped.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(gzipped.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(gzipped.response().headers().allValues("Vary")).anyMatch(vary -> vary.contains("Accept-Encoding"));
        assertThat(new GZIPInputStream(
                        new ByteArrayInputStream(gzipped.response().body())))
                .hasContent(BINARY);
        assertThat(site.get(PATH).text()).isEqualTo(BINARY);
        assertThat(site.get(PATH, "Accept-Encoding", "gzip;q=0").text()).isEqualTo(BINARY);
        assertThat(site.get(PATH, "If-None-Match", tag).status()).isEqualTo(304);
        Reply worker = site.get("/engine/worker.js");
        assertThat(worker.header("Content-Type")).startsWith("text/javascript");
        assertThat(worker.header("Content-Security-Policy")).startsWith(ClientFiles.POLICY);
        return tag;
    }

    @Test
    void whatIsNotThereIsNotFound() throws IOException {
        try (TestServer server = serve(BINARY)) {
            for (String name : List.of("", "cellwar.js", "a/worker.js", "outside.txt")) {
                server.get("/engine/" + name).refused(404, "NotFound");
            }
            assertThat(server.get("/engine/..%2Foutside.txt").status()).isIn(400, 404);
        }
    }

    @Test
    void aFolderWithoutAnEngineIsRefused() {
        assertThatThrownBy(() -> Settings.defaults().withEngine(folder)).hasMessage(folder + ": holds no cellwar.wasm");
    }
}
