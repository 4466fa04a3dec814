package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.options.AriaRole;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.presentation.ReplayFrames;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplaysInBrowserTest extends InBrowser {
    @TempDir
    Path folder;

    @Test
    void realTimeKeepsTheRecordedDelaysAtEachSpeed() throws IOException {
        Replay<?, ?> replay = Replay.of(botMatch(10));
        List<Instant> everyTwoSeconds = IntStream.range(0, replay.log().size())
                .mapToObj(index -> Instant.ofEpochSecond(2L * index))
                .toList();
        Visitor viewer = visitor();
        viewer.page.clock().install();
        load(viewer, replay.withTimes(everyTwoSeconds));
        isAt(viewer, 0);
        viewer.page.clock().pauseAt(Instant.now().plusSeconds(3_600).toEpochMilli());

        viewer.role(AriaRole.RADIO, "Real time").click();
        int frame = 0;
        viewer.page.clock().runFor(500);
        for (String speed : List.of("0.5", "1", "2", "4")) {
            viewer.role(AriaRole.RADIO, speed + "×").click();
            viewer.page.clock().runFor(4_000);
            frame += (int) (2 * Double.parseDouble(speed));
            isAt(viewer, frame);
        }
        viewer.button("Pause").click();
        viewer.page.clock().runFor(4_000);
        isAt(viewer, frame);

        viewer.field("Progress").fill("81000");
        isAt(viewer, 40);
        assertThat(viewer.find(".transport .moment")).hasText(Pattern.compile("^1:21 / "));
        viewer.looksAt("replay-real-time");
        viewer.role(AriaRole.RADIO, "Step by step").click();
        assertThat(viewer.field("Go to step")).hasValue("40");
    }

    @Test
    void aJumpToAnyMomentShowsWhatTheRulesDo() throws IOException {
        Replay<?, CellWarView> replay = Replay.of(botMatch(16));
        int last = replay.log().size() - 1;
        Assertions.assertTrue(last > 2 * ReplayFrames.MOST_IN_A_PAGE, "the match has several pages");
        Visitor viewer = load(visitor(), replay);

        for (int moment : List.of(last, last - 1, 199, 200, 1, last / 2)) {
            viewer.field("Go to step").fill(String.valueOf(moment));
            viewer.press("Enter");
            isAt(viewer, moment);
            Assertions.assertEquals(unitsAt(replay, moment), viewer.page.evaluate("""
                    [...document.querySelectorAll(".units .unit")].map((unit) => unit.dataset)
                      .sort((a, b) => a.id - b.id).map(({ id, seat, x, y }) => `${id}:${seat}@${x},${y}`).join(" ")"""));
        }
        viewer.looksAt("cellwar-replay");
    }

    @Test
    void theOriginalEnginesFilesOpen() {
        Path originals = Path.of(System.getProperty("cellwar.shared", ""), "cellwar");
        assumeTrue(Files.isDirectory(originals), "the original engine's files are not here");
        Visitor viewer = visitor();

        for (String name : List.of("game-1.compact.cwreplay", "game-2.named.cwreplay")) {
            viewer.open("/#/replays").upload(viewer.button("Load Replay"), originals.resolve(name));
            viewer.button("To the end").click();
            assertThat(viewer.find(".headline")).hasText(Pattern.compile(" wins$"));
        }
    }

    @Test
    void aFileThatIsNoReplayIsExplained() throws IOException {
        Visitor viewer = visitor().open("/#/replays");
        viewer.expectError("status of 400");

        viewer.upload(viewer.button("Load Replay"), Files.writeString(folder.resolve("notes.txt"), "{\"version\": 9}"));

        assertThat(viewer.find(".problem")).containsText("notes.txt: replay version 9 is newer");
    }

    private Visitor load(Visitor viewer, Replay<?, ?> replay) throws IOException {
        Path file = folder.resolve("match.cwreplay");
        replay.save(file);
        viewer.open("/").upload(viewer.button("Load Replay"), file);
        return viewer;
    }

    private static void isAt(Visitor viewer, int frame) {
        assertThat(viewer.find(".status")).hasAttribute("data-frame", String.valueOf(frame));
    }

    private static Match<?, CellWarView> botMatch(int side) {
        CellWar rules = new CellWar(CellWarOptions.DEFAULT.withSize(side, side).withMaxRounds(60));
        var match = Match.start(rules, 1);
        Bots.playOut(
                match,
                Seat.first(2).stream()
                        .map(seat -> Bots.named(rules, "basic", seat.number()))
                        .toList());
        return match;
    }

    private static <M> String unitsAt(Replay<M, CellWarView> replay, int moment) {
        Match<M, CellWarView> match = replay.opening();
        replay.log().subList(1, moment + 1).forEach(match::apply);
        return match.reveal().otherUnits().stream()
                .map(unit -> unit.id() + ":" + unit.owner() + "@" + unit.position())
                .collect(Collectors.joining(" "));
    }
}
