package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteCommandTest {
    @TempDir
    Path engine;

    @TempDir
    Path site;

    @BeforeEach
    void makeAnEngine() throws IOException {
        Files.writeString(engine.resolve("cellwar.wasm"), "first");
    }

    @Test
    void itWritesTheClientAndTheEngineAndReplacesAnEarlierSite() throws IOException {
        Files.createDirectory(site.resolve(".git"));
        Cli.run("site", site, "--engine", engine).succeeds();
        Files.writeString(engine.resolve("cellwar.wasm"), "second");
        Cli.run("site", site, "--engine", engine).succeeds();

        Path client = Cli.ROOT.resolve("examples/server/src/main/resources/web");
        assertThat(site.resolve("index.html"))
                .content()
                .containsOnlyOnce("<html data-static ")
                .contains("src=\"./shell/main.js\"")
                .doesNotContain("=\"/");
        assertThat(site.resolve("shell/main.js")).hasSameBinaryContentAs(client.resolve("shell/main.js"));
        assertThat(site.resolve("engine/cellwar.wasm")).hasContent("second");
    }

    @Test
    void itLeavesOtherFilesAlone() throws IOException {
        Path own = Files.writeString(site.resolve("index.html"), "mine");
        Files.writeString(Files.createDirectory(site.resolve("engine")).resolve("cellwar.wasm"), "kept");

        Cli.run("site", site, "--engine", engine).isRefused("holds other files");
        Cli.run("site", own, "--engine", engine).isRefused("is a file");
        Cli.run("site", site.resolve("new"), "--engine", site).isRefused("holds no cellwar.wasm");

        assertThat(own).hasContent("mine");
        assertThat(site.resolve("new")).doesNotExist();
    }
}
