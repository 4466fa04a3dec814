package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.core.files.AtomicFiles;
import dev.cellwar.lab.Results;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where results go: to stdout, and to the files that were asked for. */
record Output(
        Console console,
        boolean json,
        @Nullable Path report,
        @Nullable Path csv) {
    /** A file that cannot be written should fail now, and not after an hour's play. */
    void checkFiles() throws IOException {
        try (AtomicFiles files = new AtomicFiles()) {
            for (Path file : Stream.of(report, csv).filter(Objects::nonNull).toList()) {
                var unused = files.open(file);
            }
        }
    }

    void write(Results results) {
        Map<Path, String> files = new LinkedHashMap<>();
        if (report != null) {
            files.put(report, results.report().html());
        }
        if (csv != null) {
            files.put(csv, results.csv());
        }
        try {
            for (Map.Entry<Path, String> file : files.entrySet()) {
                AtomicFiles.write(file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            console.print(json ? results.json() + "\n" : ResultsText.of(results));
        }
    }
}
