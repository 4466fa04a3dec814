package dev.cellwar.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Programs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostLogTest {
    @Test
    void aProgramThatEmbedsTheServerKeepsItsOwnLog(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("simplelogger.properties"), "org.slf4j.simpleLogger.levelInBrackets=true");
        Files.writeString(folder.resolve("Shop.java"), """
                import dev.cellwar.server.GameServer;
                import dev.cellwar.server.settings.Settings;

                class Shop {
                    public static void main(String[] args) {
                        try (GameServer server = GameServer.start(Settings.defaults().withPort(0))) {
                            org.slf4j.LoggerFactory.getLogger("shop").info("open for business");
                        }
                    }
                }
                """);
        // The program's own settings come last, where any in the server's jar would hide them.
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.endsWith("test-classes"))
                .collect(Collectors.joining(File.pathSeparator, "", File.pathSeparator + folder));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        String log = Programs.run(folder, List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, "Shop.java"));

        assertThat(log).contains("[main] [INFO] shop - open for business");
    }
}
