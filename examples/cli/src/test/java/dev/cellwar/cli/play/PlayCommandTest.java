package dev.cellwar.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.cli.Cli;
import dev.cellwar.cli.TestGames;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
    private static final Path SAVED = Cli.ROOT.resolve("examples/cli/src/test/resources/saved-cellwar.cwreplay");
    private static final String CLEAR = "\033[2J";

    @TempDir
    Path folder;

    Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("match.cwreplay");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellwar", "durak", "seabattle", "cubes"})
    void aReplayEndsAsItsMatchDid(String id) throws IOException {
        var began = Instant.now().minusSeconds(1);

        String played = Cli.line("play " + id + " --seat basic --seat random --seed 1 --record", file)
                .succeeds();

        var replay = Replay.load(file);
        String result = "Result: " + replay.outcome().orElseThrow() + "\n";
        assertThat(played).endsWith(result).doesNotContain("\033");
        assertThat(Cli.run("replay", file).succeeds()).endsWith(result);
        assertThat(replay.times()).isSorted().allMatch(began::isBefore);
    }

    @Test
    void aChosenSeedIsShownAndRepeatsTheMatch() {
        var first = Cli.line("play durak --seat random --seat random");

        var again = Cli.line(
                "play durak --seat random --seat random --seed",
                first.err().strip().replace("seed: ", ""));

        assertThat(again).isEqualTo(new Cli.Run(0, first.out(), ""));
    }

    @Test
    void theSetUpAsksAgainAfterEachTypo() throws IOException {
        var answers = Cli.typing("big", "12x8", "many", "9", "3", "", "basik", "bot", "Random", "mcts:0", "", "q");

        String screen = answers.command("play", "cellwar", "--record", file).succeeds();

        assertThat(screen).contains("Type a number", "unknown player 'basik'; choose from human, basic", "mcts takes");
        assertThat(Replay.load(file).players()).extracting(Player::name).containsExactly("human", "random", "basic");
        assertThat(Cli.run("replay", "--json", file).json().at("/options/width").asInt())
                .isEqualTo(12);
    }

    @Test
    void aRuleSetWithoutATerminalIsPlayedByNumberNameOrJson() {
        String screen = Cli.typing("3", "2", "HOLD", "{\"type\":\"hold\"}")
                .withPlugin("new-game")
                .words("play pig --seat human --seat human --record", file)
                .succeeds();

        assertThat(screen)
                .containsSubsequence(
                        "\"turn_points\":0",
                        "2. hold",
                        "from 1 to 2",
                        "\"banked\",\"seat\":1",
                        "\"banked\",\"seat\":2",
                        "\"banked\",\"seat\":1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellwar", "durak", "seabattle", "cubes"})
    void everyGameGivesHelpAndCanBeResigned(String id) throws IOException {
        String screen = Cli.typing("help", "Помощь!", "рудз", id.length() > 5 ? "resign" : "Сдаюсь")
                .words("play " + id + " --seat human --seat basic --seed 1 --record", file)
                .succeeds();

        assertThat(screen.lines().filter(line -> line.contains("resign (сдаюсь)")))
                .hasSize(3);
        assertThat(screen).contains("Player 1 resigns.", "Result: player 2 wins");
        assertThat(Replay.load(file).outcome()).isPresent();
    }

    @Test
    void aPluginGetsHelpResigningAndLooseSpellingForFree() {
        String screen = Cli.typing("h", "рщдв", "Ho.", "I resign")
                .withPlugin("new-game")
                .words("play pig --seat human --seat human --record", file)
                .succeeds();

        assertThat(screen)
                .containsSubsequence(
                        "a move's number",
                        "Read as 'hold'",
                        "\"banked\",\"seat\":1",
                        "\"banked\",\"seat\":2",
                        "Player 1 resigns.",
                        "player 2 wins");
    }

    @Test
    void cardsOnOneLineAreAddedAsTheDefenderAnswers() {
        String position = """
                position={"first":["QS","QH","QD","7C"],"second":["KS","KH","6C","7D"],"deck":[],"trump":"8H","attacker":1}""";

        String screen = Cli.typing("QS QH QD", "кп", "кч", "беру", "бито", "выход")
                .words("play durak --seat human --seat human --record", file, "--set", position)
                .succeeds();

        assertThat(screen)
                .containsSubsequence("attacks with 12S", "beats 12S with 13S", "beats 12H with 13H", "12D", "picks up")
                .doesNotContain("Refused");
    }

    @Test
    void aResumedMatchGoesOnAsIfItHadNotStopped() throws IOException {
        var whole = folder.resolve("whole.cwreplay");
        Cli.line("play cubes --seat random --seat basic --seed 7 --record", whole)
                .succeeds();
        Cli.line("play cubes --seat random --seat basic --seed 7 --max-moves 15 --record", file)
                .succeeds();
        var firstPart = Replay.load(file);

        Cli.line("play --seed 7 --resume", file, "--record", file).succeeds();

        assertThat(firstPart.eventCount()).isEqualTo(15);
        assertThat(Replay.load(file).log()).isEqualTo(Replay.load(whole).log());
        assertThat(Replay.load(file).times().subList(0, 16)).isEqualTo(firstPart.times());
    }

    @Test
    void theStoredGameResumesInTheMiddleOfItsTurn() throws IOException {
        String screen = Cli.typing("1,1", "0,1", "q")
                .words("play cellwar --resume", SAVED, "--record", file)
                .succeeds();

        assertThat(screen).containsSubsequence("player 1 (human), player 2 (basic)", "Round 6", "1I*", "Round 7");
        assertThat(Replay.load(SAVED).eventCount()).isEqualTo(21);
        assertThat(Replay.load(file).log().subList(0, 22))
                .isEqualTo(Replay.load(SAVED).log());
        assertThat(Cli.line("play --seat basic --seat random --seed 1 --resume", SAVED)
                        .succeeds())
                .containsPattern("Result: player \\d wins");
    }

    @Test
    void aGameWithoutARecordIsKeptWhenThePersonLeaves() throws IOException {
        var run = Cli.typing("auto").words("play seabattle --seat human --seat basic --seed 1");

        Path kept = Path.of(run.err().replaceAll("(?s)Saved to (.*?)\\. To go on.*", "$1"));
        try {
            assertThat(run.err()).contains("play seabattle --resume " + kept, "--seed 1");
            assertThat(Replay.load(kept).eventCount()).isGreaterThan(1);
        } finally {
            Files.deleteIfExists(kept);
        }
    }

    @Test
    void startingAfreshDoesNotLoseASavedGame() throws IOException {
        Files.copy(SAVED, file);

        var run = Cli.line("play cellwar --seat human --seat basic --record", file);

        assertThat(run.err()).contains("held an unfinished match");
        assertThat(folder.resolve("match.cwreplay.bak")).hasSameBinaryContentAs(SAVED);
    }

    @Test
    void aCommandInAFileIsNeverRun() {
        var trace = folder.resolve("ran");
        Cli.line("play cellwar --seat human --record", file, "--seat", "exec:touch " + trace)
                .succeeds();

        Cli.typing("", "0,0").words("play --resume", file).isRefused("player 2", "never run", "--seat");

        assertThat(trace).doesNotExist();
    }

    @Test
    void aPersonSeesOnlyTheirOwnSeat() {
        String screen = Cli.typing("", "0,0", "", "0,0", "q")
                .words("play cellwar --seat human --seat basic --record", file)
                .succeeds();

        assertThat(screen).contains("1F2").doesNotContain("2I", "2F", "Player 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", " \n", "\n\uFEFF"})
    void anyLineEndingEndsOneAnswer(String ending) {
        String screen = Cli.typing(String.join(ending, "1,1", "0,0", "q"))
                .words("play cellwar --seat human --seat basic --record", file)
                .succeeds();

        assertThat(screen).contains("Round 2").containsOnlyOnce("Action as");
    }

    @Test
    void theScreenIsClearedBetweenPeopleWithSecrets() {
        String screen = Cli.typing("", "", "0,0", "", "", "q")
                .onTerminal()
                .words("play cellwar --seat human --seat human --record", file)
                .succeeds();

        int cleared = screen.indexOf(CLEAR);
        assertThat(screen.substring(0, cleared))
                .contains("1F1", "hide your screen")
                .doesNotContain("2I");
        assertThat(screen.substring(cleared))
                .containsSubsequence("Player 2, press Enter", "2I")
                .doesNotContain("1F1", "1I");
    }

    @Test
    void aRuleSetWithoutSeatsStepsAndAnEndlessOneStops() throws IOException {
        Cli cli = TestGames.installedIn(folder);

        assertThat(cli.words("play clock").succeeds()).endsWith("Result: finished: struck three\n");
        assertThat(cli.words("play endless --seat random --seat random --max-moves 9")
                        .succeeds())
                .contains("{\"moves\":9}", "Result: unfinished");
    }

    @Test
    void theMovesBeforeARuleSetFailsAreSaved() throws IOException {
        Cli cli = TestGames.installedIn(folder);

        var run = cli.words("play faulty --seat random --seat random --record", file);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("error: rule set faulty", "third move").doesNotContain("\tat ");
        assertThat(cli.words("replay --json", file).json().get("events").asInt())
                .isEqualTo(2);
    }

    @Test
    void badFlagsAreRefusedBeforeAnythingIsWritten() throws IOException {
        Files.writeString(file, "precious");

        Cli.line("play durak --seat basic --record", file).isRefused("durak is for 2 players, not 1");
        Cli.line("play durak --seat basic --seat exec: --record", file).isRefused("needs a command");
        Cli.line("play cellwar --seat basic --seat basic --set widht=5 --record", file)
                .isRefused("widht", "width");
        Cli.line("play cellwar --seat basic --seat basic --set width").isRefused("KEY=VALUE");
        Cli.line("play cellwar --seat basic --seat basic --set player_count=3").isRefused("3 players, not 2");
        Cli.line("play cellwar --seat basic --seat basic --max-moves 0").isRefused("--max-moves must be from 1");
        Cli.line("play cellwar --seat basic --seat basic --record", file.resolve("x"))
                .isRefused("cannot be saved");
        Cli.line("play cellwar --seat basic --seat basic --record", folder).isRefused("is a folder");
        Cli.line("play durak --resume", SAVED).isRefused("a replay of 'cellwar'");
        Cli.line("play --seat human --resume", SAVED).isRefused("has 2 players");
        Cli.line("play --set width=5 --resume", SAVED).isRefused("--set cannot go with --resume");
        Cli.line("play").isRefused("choose from", "durak");

        assertThat(file).hasContent("precious");
    }
}
