package dev.cellwar.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.audit.files.CsvLoader;
import dev.cellwar.audit.files.JsonLoader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Stored reports, and reports read from memory. */
public final class Samples {
    public static final Path STORED = Path.of("src/test/resources/schema-3");
    static final String ANN = "=Ann, \"the Wary\"";

    public static final String LEGACY_CSV = """
            game,winner,rolls,turns,fouls,strikes,score::Ann,strategy::Ann,score::Bob,strategy::Bob,score::Cy
            1,Bob,100,60,20,10,800,GreedyStrategy,1010,CautiousStrategy,500
            2,Ann,120,70,20,15,1005,GreedyStrategy,900,CautiousStrategy,
            3,Bob,80,50,10,5,700,GreedyStrategy,1000,CautiousStrategy,600
            """;

    public static final String LEGACY_JSON = """
            {"games": [
              {"game": 1, "winner": "Bob", "scores": {"Ann": 800, "Bob": 1010, "Cy": 500}, "strategies": {"Ann": "GreedyStrategy"},
               "rolls": 100, "fouls": 20, "strikes": 10, "turns": 60},
              {"game": 2, "winner": "Ann", "scores": {"Ann": 1005, "Bob": 900},
               "rolls": 120, "fouls": 20, "strikes": 15, "turns": 70},
              {"game": 3, "winner": "Bob", "scores": {"Ann": 700, "Bob": 1000, "Cy": 600},
               "rolls": 80, "fouls": 10, "strikes": 5, "turns": 50}]}
            """;

    private Samples() {}

    /** The audit that wrote the stored reports, apart from the one with a history. */
    static Audit audit() {
        return Audit.of(Players.parse("greedy", "cautious:80:" + ANN, "cautious"), 7)
                .tours(2);
    }

    public static String stored(String name) {
        try {
            return Files.readString(STORED.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Report csv(String text) {
        return read(text.getBytes(UTF_8), CsvLoader::load);
    }

    public static Report json(String text) {
        return read(text.getBytes(UTF_8), JsonLoader::load);
    }

    static Report read(byte[] bytes, Report.Loader loader) {
        try {
            return new Report("report", new ByteArrayInputStream(bytes), null, loader, game -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
