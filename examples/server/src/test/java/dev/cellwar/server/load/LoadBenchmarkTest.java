package dev.cellwar.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadBenchmarkTest {
    @Test
    void aShortRunMakesMovesWithoutErrors(@TempDir Path folder) throws Exception {
        ByteArrayOutputStream report = new ByteArrayOutputStream();

        int errors = LoadBenchmark.run(
                folder, 20, Duration.ofMillis(700), Optional.empty(), new PrintStream(report, true, UTF_8));

        assertThat(errors).isZero();
        assertThat(report.toString(UTF_8)).containsPattern("a second, [1-9][0-9]* in all");
    }
}
