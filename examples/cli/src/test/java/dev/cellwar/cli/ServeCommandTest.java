package dev.cellwar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServeCommandTest {
    @TempDir
    Path folder;

    @Test
    void itServesAPlugInOnLoopbackAndStopsCleanlyOnSigterm() throws IOException, InterruptedException {
        Path errors = folder.resolve("stderr");
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--plugin=" + Cli.ROOT.resolve("examples/new-game/target/classes"),
                        "serve",
                        "--port=0")
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            String line = server.inputReader(UTF_8).readLine();
            assertThat(line).as(Files.readString(errors)).startsWith("Listening on http://127.0.0.1:");
            URI rules = URI.create(line.substring(line.indexOf("http")) + "/rules");
            try (InputStream reply =
                    rules.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                assertThat(new String(reply.readAllBytes(), UTF_8)).contains("\"pig\"");
            }
            Path log = folder.resolve("cellwar-data/cellwar.db-wal");
            assertThat(log).exists();

            server.destroy();
            server.waitFor();

            assertThat(errors).isEmptyFile();
            assertThat(log).as("SQLite removes it when closed in good order").doesNotExist();
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void badSettingsAreRefusedBeforeAnythingIsWritten() {
        Path data = folder.resolve("data");

        Cli.line("serve --port 70000 --data", data).isRefused("port", "65535");
        Cli.line("serve --timeout 0 --data", data).isRefused("timeout");
        Cli.line("serve --timeout soon --data", data).isRefused("--timeout", "soon");
        Cli.line("serve --db postgres://localhost --data", data).isRefused("jdbc:postgresql:");
        Cli.line("serve --origin example.org --data", data).isRefused("https://");
        Cli.line("serve --limit size=9 --data", data).isRefused("map_side");
        Cli.line("serve --limit map-side=0 --data", data).isRefused("at least 1");

        assertThat(data).doesNotExist();
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            Cli.run("serve", "--port", taken.getLocalPort(), "--data", folder)
                    .isRefused("cannot listen on 127.0.0.1:" + taken.getLocalPort());
        }
    }
}
