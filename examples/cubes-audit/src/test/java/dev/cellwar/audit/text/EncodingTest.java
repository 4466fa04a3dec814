package dev.cellwar.audit.text;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.audit.Report;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
    private static final Charset CYRILLIC = Charset.forName("windows-1251");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "windows-1251, Пётр Ян Алёна Жадный Юля Ёж Иван",
        "windows-1251, Олексій Ївга Євген Ґанна Ілля",
        "windows-1252, René Zoë Éloïse Cœur Anaïs",
        "windows-1252, Jürgen Größe Özil Weiß",
        "windows-1252, José Iñigo Núñez Ángel"
    })
    void aNameIsReadRightInAFileOfAnySize(String codePage, String names) throws IOException {
        for (String name : names.split(" ", -1)) {
            for (String text : List.of(games(0, name, 1), games(0, name, 2000), games(500, name, 1))) {
                Report guessed = Report.loadCsv(file(text, Charset.forName(codePage)));
                Report unicode = Report.loadCsv(file(text, UTF_8));

                assertThat(lastPlayer(guessed)).isEqualTo(name);
                assertThat(guessed.warnings()).singleElement().asString().contains(codePage, "--encoding");
                assertThat(lastPlayer(unicode)).isEqualTo(name);
                assertThat(unicode.warnings()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkSettlesTheEncoding(String encoding) throws IOException {
        Path file = file("\uFEFF" + games(0, "Ян", 1), Charset.forName(encoding));

        assertThat(lastPlayer(Report.loadCsv(file))).isEqualTo("Ян");
        assertThat(Report.loadCsv(file).warnings()).isEmpty();
        assertThat(lastPlayer(Report.loadCsv(file, CYRILLIC, game -> {}))).isEqualTo("Ян");
    }

    @Test
    void aNameLateInALongFileIsReadRightOrRefused() throws IOException {
        String text = games(10_000, "Пётр", 1);

        assertThat(lastPlayer(Report.loadCsv(file(text, UTF_8)))).isEqualTo("Пётр");
        assertThatThrownBy(() -> Report.loadCsv(file(text, CYRILLIC)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("not UTF-8 text", "--encoding");
        assertThat(lastPlayer(Report.loadCsv(file(text, CYRILLIC), CYRILLIC, game -> {})))
                .isEqualTo("Пётр");
    }

    @Test
    void aGivenEncodingIsUsedWithoutAWarning() throws IOException {
        for (Charset encoding : List.of(CYRILLIC, Charset.forName("KOI8-R"), UTF_16LE)) {
            Report csv = Report.loadCsv(file(games(0, "Я", 1), encoding), encoding, game -> {});
            Report json =
                    Report.loadJson(file("{\"summary\": {\"players\": [\"Я\"]}}", encoding), encoding, game -> {});

            assertThat(List.of(csv, json)).allSatisfy(report -> {
                assertThat(lastPlayer(report)).isEqualTo("Я");
                assertThat(report.warnings()).isEmpty();
            });
        }
    }

    /** Returns a report in which a name first appears after some rows of ASCII. */
    private static String games(int rowsBefore, String name, int rows) {
        return "game,player,strategy,winner,score,turns,rolls,fouls,strikes\r\n"
                + "1,Bob,GreedyStrategy,Bob,1005,30,60,9,8\r\n".repeat(rowsBefore)
                + ("2," + name + ",GreedyStrategy," + name + ",1020,41,70,10,9\r\n").repeat(rows);
    }

    private Path file(String text, Charset encoding) throws IOException {
        return Files.writeString(folder.resolve("report"), text, encoding);
    }

    private static String lastPlayer(Report report) {
        JsonNode players = report.summary().get("players");
        return players.get(players.size() - 1).asText();
    }
}
