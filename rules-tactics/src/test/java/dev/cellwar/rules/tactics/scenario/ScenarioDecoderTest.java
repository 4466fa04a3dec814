package dev.cellwar.rules.tactics.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.ScenarioException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScenarioDecoderTest {
    private static final List<String> ENCODINGS = List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");

    @Test
    void everyListedEncodingGivesTheSameLinesWithOrWithoutAMark() {
        for (int seed = 0; seed < Integer.getInteger("fuzz.rounds", 1000); seed++) {
            String text = generated(Chance.seeded(seed));
            for (String encoding : ENCODINGS) {
                for (String mark : List.of("", "\uFEFF")) {
                    List<String> lines = new ArrayList<>();
                    ScenarioDecoder.forEachLine((mark + text).getBytes(Charset.forName(encoding)), lines::add);
                    assertThat(lines)
                            .as("seed %d in %s", seed, encoding)
                            .isEqualTo(text.lines().toList());
                }
            }
        }
    }

    @Test
    void longLinesAndLineEndingsSurviveTheBoundariesOfChunks() {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            for (String start : List.of("", "a")) {
                String text = start + lineEnd.repeat(20_000) + "b".repeat(20_000) + lineEnd + "🗡".repeat(20_000);
                for (String encoding : ENCODINGS) {
                    List<String> lines = new ArrayList<>();
                    ScenarioDecoder.forEachLine(text.getBytes(Charset.forName(encoding)), lines::add);
                    assertThat(lines).isEqualTo(text.lines().toList());
                }
            }
        }
    }

    @Test
    void aFileCutInsideACharacterIsAnErrorOfTheScenario() {
        for (String encoding : ENCODINGS) {
            byte[] whole = "CREATE_MAP 5 4\nЯ".getBytes(Charset.forName(encoding));

            assertThatThrownBy(() -> Scenario.parse(Arrays.copyOf(whole, whole.length - 1)))
                    .as(encoding)
                    .isInstanceOf(ScenarioException.class)
                    .hasMessageStartingWith("line 2: ");
        }
    }

    /** Returns a short or long scenario, with no comments or with ones in odd ASCII, Russian or other scripts. */
    private static String generated(Chance random) {
        String letters = random.pick(List.of("", "@@@KkNn`|~{}+-\\ \t\u001B$B", "бой у реки Пётр Ян", "é戦🗡 a"));
        String lineEnd = random.pick(List.of("\n", "\r\n", "\r"));
        StringBuilder text = new StringBuilder(random.pick(List.of("", lineEnd, " ", "\t")));
        text.append(random.below(2) == 0 ? comment(letters, random) + lineEnd : "");
        text.append("CREATE_MAP " + random.below(1000) + " " + random.below(1000));
        for (int lines = random.below(random.below(20) == 0 ? 600 : 4); lines > 0; lines--) {
            text.append(lineEnd).append(random.pick(List.of("SPAWN_RAVEN", "spawn_mage", "MARCH")));
            for (int fields = 3 + random.below(5); fields > 0; fields--) {
                text.append(random.pick(List.of(" ", "\t", "   "))).append(random.below(500));
            }
            text.append(comment(letters, random));
        }
        return text.toString();
    }

    private static String comment(String letters, Chance random) {
        List<Integer> codePoints = letters.codePoints().boxed().toList();
        StringBuilder comment = new StringBuilder(letters.isEmpty() ? "" : "//");
        for (int length = letters.isEmpty() ? 0 : random.below(40); length > 0; length--) {
            comment.appendCodePoint(random.pick(codePoints));
        }
        return comment.toString();
    }
}
