package dev.cellwar.rules.cellwar;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games recorded by the original Rust engine, github.com/vvv104/cellwar. */
class OriginalEngineTest {
    private static final Path DATA = Path.of(System.getProperty("cellwar.shared", "absent"), "cellwar");

    @BeforeEach
    void needsReferenceData() {
        assumeTrue(Files.isDirectory(DATA), "no reference data");
    }

    @Test
    void everyGameHasTheSameActionsSightUnitsAndWinner() throws IOException {
        List<String> games = Files.readAllLines(DATA.resolve("games.jsonl"));
        assertThat(games).hasSizeGreaterThanOrEqualTo(60);
        games.forEach(game -> replay(Json.parse(game)));
    }

    @ParameterizedTest
    @CsvSource({"1, named", "1, compact", "2, named", "2, compact"})
    void aReplayFileIsTheSameGame(int number, String form) throws IOException {
        var expected = replay(
                Json.parse(Files.readAllLines(DATA.resolve("games.jsonl")).get(number - 1)));

        var replay = Replay.load(DATA.resolve("game-" + number + "." + form + ".cwreplay"), new CellWar());

        assertThat(replay.log()).isEqualTo(expected.log());
        assertThat(replay.resume(ChanceSource.seeded(0)).canonicalJson()).isEqualTo(expected.canonicalJson());
        assertThat(replay.players().get(1).isAi()).isTrue();
    }

    private static Match<CellWarMove, CellWarView> replay(JsonNode game) {
        var size = CellWarOptions.DEFAULT.withSize(
                game.get("width").asInt(), game.get("height").asInt());
        var match = Match.start(new CellWar(size), 0);
        for (JsonNode turn : game.get("turns")) {
            Seat seat = Seat.of(turn.get("player").asInt());
            assertThat(match.round()).isEqualTo(turn.get("round").asInt());
            assertThat(seen(match.observe(seat).view()))
                    .isEqualTo(turn.get("seen").asText());
            for (JsonNode action : turn.get("actions")) {
                int id = action.get(0).asInt();
                assertThat(match.observe(seat).view().myUnits())
                        .filteredOn(unit -> unit.id() == id)
                        .singleElement()
                        .satisfies(unit -> assertThat(unit.validActions())
                                .hasSize(action.get(3).asInt()));
                match.play(
                        seat,
                        new CellWarMove.Action(
                                id, action.get(1).asInt(), action.get(2).asInt()));
            }
            if (turn.get("end_turn").asBoolean()) {
                match.play(seat, CellWarMove.END_TURN);
            }
            assertThat(units(match.reveal())).isEqualTo(turn.get("units").asText());
        }
        assertThat(match.reveal().winner()).isEqualTo(Seat.of(game.get("winner").asInt()));
        return match;
    }

    private static String seen(CellWarView view) {
        return view.tiles().stream()
                .map(row ->
                        row.stream().map(tile -> tile.isVisible() ? "o" : "?").collect(joining()))
                .collect(joining("/"));
    }

    private static String units(CellWarView view) {
        return view.otherUnits().stream()
                .map(unit -> unit.id() + ":" + DrawnMatch.label(unit) + "@" + unit.position())
                .collect(joining(" "));
    }
}
