package dev.cellwar.core.replay;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Race;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Seat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final String JSON = """
            {"version":1,"match_id":"m1","started_at":1760000000,"ended_at":1760000077,"winner":2,\
            "players":[{"player_id":1,"name":"Синий","is_ai":false},{"player_id":2,"name":"Bot","is_ai":true}],\
            "config":{"goal":8,"player_count":2,"extras":[],"loud":false},"events":[\
            {"timestamp":1760000001,"round":0,"player_id":1,"event_type":"PassTurn","millis":250},\
            {"timestamp":1760000077,"round":0,"player_id":2,"event_type":{"Roll":{"dice_count":2}},"draws":[5,2]}],\
            "rules":"race","rules_version":1,"draws":[1],\
            "outcome":{"kind":"win","winners":[2],"reason":"reached the goal"}}""";

    private static Replay<Race.Move, Race.State> replay() {
        var match = Match.start(new Race(new Race.Settings(8, 2, List.of(), false)), ChanceSource.scripted(1, 5, 2));
        match.play(Seat.FIRST, new Race.PassTurn());
        match.play(Seat.SECOND, new Race.Roll(2));
        Instant start = Instant.ofEpochSecond(1_760_000_000);
        return Replay.of(match)
                .withMatchId("m1")
                .withPlayers(List.of(new Player(Seat.FIRST, "Синий", false), new Player(Seat.SECOND, "Bot", true)))
                .withTimes(List.of(start, start.plusMillis(1250), start.plusSeconds(77)));
    }

    private static String asJson(byte[] file) {
        return new String(Replay.read(file, new Race()).toBytes(Replay.Format.JSON), UTF_8);
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> Replay.read(file, new Race()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @EnumSource
    void bothFormatsHoldTheSameTree(Replay.Format format) {
        assertThat(asJson(replay().toBytes(format))).isEqualTo(JSON);
    }

    @Test
    void jsonReadsAsEditorsSaveItAndUnknownKeysAreIgnored() {
        assertThat(asJson(("\uFEFF" + JSON.replace(",\"", ",\r\n\t\"") + "\r\n").getBytes(UTF_8)))
                .isEqualTo(JSON);
        assertThat(asJson(JSON.getBytes(UTF_16))).isEqualTo(JSON);
        assertThat(asJson(JSON.replace("\"player_id\"", "\"note\":[1],\"player_id\"")
                        .getBytes(UTF_8)))
                .isEqualTo(JSON);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "winner":2        | "winner":1                  | winner: the file says 1, but by its events player 2 wins
            "kind":"win"      | "kind":"draw"               | outcome: the file says
            "dice_count":2    | "dice_count":3              | event 2 is refused (InvalidAction)
            0,"player_id":1   | 0,"player_id":2             | event 1 is refused (NotYourTurn)
            "PassTurn"        | "Jump"                      | event 1: 'Jump' is not one of
            "PassTurn"        | "Rollback","target":5       | event 1: target: a rollback keeps from 0 to 0 events
            [5,2]             | [5,9]                       | event 2: the draw 9 is outside 0..5
            [5,2]             | [5]                         | event 2: the rules need more draws
            "version":1       | "version":2                 | replay version 2 is newer
            "rules_version":1 | "rules_version":2           | needs version 2 of race
            "rules_version":1 | "plugins":["healer"]        | needs the plug-in 'healer'
            "rules":"race"    | "rules":"chess"             | this is a replay of 'chess'
            "goal":8          | "goal":"far"                | config: goal: expected a whole number
            "millis":250      | "millis":1000               | event 1: timestamp: expected Unix seconds
            "winner":2        | "winner":2,"winner":1       | the key 'winner' appears twice
            "player_id":2,"n  | "player_id":1,"n            | players: expected players 1 to 2
            """)
    void aBadFileNamesItsFault(String good, String bad, String message) {
        assertRefused(JSON.replace(good, bad).getBytes(UTF_8), message);
    }

    @Test
    void anAbsentOptionHasItsDefaultAndTheEndKeepsItsTime() {
        String file = JSON.replace(",\"loud\":false", "").replace("\"ended_at\":1760000077", "\"ended_at\":1760000099");

        var replay = Replay.read(file.getBytes(UTF_8), new Race(new Race.Settings(5, 3, List.of(), true)));

        assertThat(new String(replay.toBytes(Replay.Format.JSON), UTF_8)).contains("\"loud\":false", "1760000099");
    }

    @Test
    void aDepartureAfterTheEndAndARollbackOfNothingAreCounted() {
        String more = "]},{\"timestamp\":9,\"round\":0,\"player_id\":1,\"event_type\":\"PlayerDisconnected\"},"
                + "{\"timestamp\":9,\"round\":0,\"player_id\":1,\"event_type\":\"Rollback\"}],\"rules\"";

        var replay = Replay.read(JSON.replace("]}],\"rules\"", more).getBytes(UTF_8), new Race());

        assertThat(replay.eventCount()).isEqualTo(4);
        assertThat(replay.outcome()).isEqualTo(replay().outcome());
    }

    @Test
    void whatCouldNotBeLoadedIsNotSaved() {
        var match = Match.start(new Race(new Race.Settings(8, 2, Collections.nCopies(50_000, 1), false)), 1);
        for (int i = 0; i < 201; i++) {
            match.rollback(1);
        }

        assertThatThrownBy(() -> Replay.of(match).toBytes(Replay.Format.JSON))
                .hasMessageContaining("the rollbacks go back");
        assertThatThrownBy(() -> replay().withTimes(Collections.nCopies(3, Instant.ofEpochSecond(-1))))
                .isInstanceOf(BadInputException.class);
    }

    @Test
    void aMissingRuleSetIsNamed() {
        assertThatThrownBy(() -> Replay.read(JSON.getBytes(UTF_8), Registry.ruleSets()))
                .hasMessageStartingWith("needs the rule set 'race', which is not installed");
    }

    @ParameterizedTest
    @EnumSource
    void everyTruncationIsRefused(Replay.Format format) {
        byte[] whole = replay().toBytes(format);
        for (int length = 1; length < whole.length; length++) {
            assertRefused(Arrays.copyOf(whole, length), "cut short");
        }
    }

    @Test
    void deepNestingIsRefused() {
        byte[] arrays = new byte[100_000];
        Arrays.fill(arrays, (byte) 0x91);

        assertRefused(arrays, "nested more than 32 deep");
        assertRefused(("{\"events\":" + "[".repeat(100_000)).getBytes(UTF_8), "nested more than 32 deep");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dd7fffffff", "df7fffffff", "91db7fffffff", "91c67fffffff", "91ddffffffff"})
    void aHugeClaimedLengthIsRefused(String hex) {
        assertRefused(HexFormat.of().parseHex(hex), "cut short");
    }

    @Test
    void savingReplacesAFileAndLeavesNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("race.json"), "earlier");

        replay().save(file);

        assertThat(file).content(UTF_8).isEqualTo(JSON);
        assertThat(folder.toFile().list()).containsExactly("race.json");
        assertThatThrownBy(() -> Replay.load(folder)).hasMessage(folder + ": is a folder, not a replay");
    }
}
