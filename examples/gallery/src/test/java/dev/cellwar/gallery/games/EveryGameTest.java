package dev.cellwar.gallery.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.Typist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EveryGameTest {
    static Stream<RuleSet<?, ?, ?>> games() {
        return Stream.concat(
                Stream.of("tictactoe", "connect4", "kuhn", "leduc", "liarsdice", "goofspiel", "hearts", "hanabi")
                        .map(Registry.ruleSets()::get),
                Stream.of(
                        new Kuhn(new Kuhn.Table(3)),
                        new Goofspiel(new Goofspiel.Rules(5, true, true)),
                        new Hanabi(new Hanabi.Table(5))));
    }

    @ParameterizedTest
    @MethodSource("games")
    void keepsTheLaws(RuleSet<?, ?, ?> rules) {
        assertThatCode(() -> Laws.of(rules).games(8).check()).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @MethodSource("games")
    @SuppressWarnings("unchecked")
    <M, V> void canBePlayedByTypingAndWatched(RuleSet<?, M, V> rules) {
        Terminal<M, V> terminal = (Terminal<M, V>) rules;
        var match = Match.start(rules, 1);
        List<String> told = new ArrayList<>();
        match.listen(event -> told.add(terminal.narrate(event.fact())));
        Chance random = Chance.seeded(1);
        while (!match.isOver()) {
            var observation = match.observe(match.toAct());
            M move = observation.sample(random);
            Typist person = new Typist()
                    .typing("nonsense", " " + terminal.describe(move).toUpperCase(Locale.ROOT));

            assertThat(terminal.ask(observation, person)).isEqualTo(move);
            assertThat(terminal.render(observation.view(), Ink.PLAIN)).endsWith("\n");
            assertThat(terminal.render(match.spectate().orElseThrow(), Ink.PLAIN))
                    .isNotBlank();
            match.play(observation.seat(), move);
        }
        assertThat(told).isNotEmpty().allMatch(sentence -> sentence.endsWith("."));
    }

    @ParameterizedTest
    @CsvSource({
        "TicTacToe,60",
        "Connect4,80",
        "Kuhn,80",
        "Leduc,120",
        "LiarsDice,80",
        "Goofspiel,90",
        "Hearts,180",
        "Hanabi,180"
    })
    void isShortAndWritesNoViewOrGuess(String name, int mostLines) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/main/java/dev/cellwar/gallery/games", name + ".java"));

        assertThat(lines).filteredOn(line -> !line.startsWith("import ")).hasSizeLessThanOrEqualTo(mostLines);
        assertThat(lines).noneMatch(line -> line.matches(".* (view|secrets|resample)\\(.*"));
    }
}
