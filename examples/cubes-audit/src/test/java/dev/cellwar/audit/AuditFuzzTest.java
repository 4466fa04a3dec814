package dev.cellwar.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.audit.files.CsvLoader;
import dev.cellwar.audit.files.JsonLoader;
import dev.cellwar.rules.cubes.Strategies;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AuditFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 600);

    @Test
    void anyCsvEndsInChartsOrAnError() {
        String games = Samples.stored("games.csv");
        fuzz(CsvLoader::load, games, games.replace(',', ';'), Samples.stored("summary.csv"), Samples.LEGACY_CSV);
    }

    @Test
    void anyJsonEndsInChartsOrAnError() {
        fuzz(
                JsonLoader::load,
                Samples.stored("full.json"),
                Samples.stored("games.json"),
                Samples.stored("summary.json"),
                Samples.LEGACY_JSON);
    }

    @Test
    void anySpecEndsInAPlayerOrAnError() {
        Strategies strategies = Strategies.load();
        new Mutator(3)
                .fuzzText(
                        List.of("cautious:80:Ann", "Жадный::Bob", "optimal"),
                        ROUNDS,
                        spec -> Players.parse(strategies, List.of(spec, spec)));
    }

    private static void fuzz(Report.Loader loader, String... samples) {
        List<byte[]> bytes =
                Stream.of(samples).map(text -> text.getBytes(UTF_8)).toList();
        new Mutator(1).fuzz(bytes, ROUNDS, input -> Charts.draw(Samples.read(input, loader)));
    }
}
