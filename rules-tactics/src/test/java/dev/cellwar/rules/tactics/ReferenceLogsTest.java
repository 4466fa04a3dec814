package dev.cellwar.rules.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares with scenarios and logs of other programs, where a copy of those is at hand. */
class ReferenceLogsTest {
    @Test
    void logsMatchByteForByte() throws IOException {
        for (String folder : List.of("recorded", "derived")) {
            for (Path file : scenarios(folder)) {
                Path log = file.resolveSibling(file.getFileName().toString().replace(".txt", ".log"));
                assertThat(BattleLog.of(rules(file), 1)).as("%s", file).isEqualTo(Files.readString(log));
            }
        }
    }

    @Test
    void battlesOfChanceEndAndObeyTheRules() throws IOException {
        for (Path file : scenarios("runs")) {
            for (int seed = 0; seed < 5; seed++) {
                Outcome outcome =
                        Battles.finish(Match.start(rules(file), seed)).outcome().orElseThrow();
                assertThat(outcome.kind()).as("%s", file).isEqualTo(Outcome.Kind.FINISHED);
                EventChecker.watch(rules(file), seed);
            }
        }
    }

    @Test
    void faultyScenariosAreRefusedWithTheirLine() throws IOException {
        for (Path file : scenarios("refused")) {
            assertThatThrownBy(() -> rules(file), "%s", file)
                    .isInstanceOf(ScenarioException.class)
                    .hasMessageMatching("line [2-9]: .*");
        }
    }

    private static Tactics rules(Path file) throws IOException {
        return new Tactics(Scenario.parse(Files.readAllBytes(file)));
    }

    private static List<Path> scenarios(String name) throws IOException {
        Path folder = Path.of(System.getProperty("cellwar.shared", "shared"), "tactics", name);
        assumeTrue(Files.isDirectory(folder), "the reference scenarios are absent");
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found = files.filter(file -> file.toString().endsWith(".txt"))
                    .sorted()
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        }
    }
}
