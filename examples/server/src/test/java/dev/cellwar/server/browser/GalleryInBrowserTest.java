package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.cellwar.server.fixtures.Gallery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games and units that the client has never heard of. */
class GalleryInBrowserTest extends InBrowser {
    private static final String MOVE = ".text-moves .button";
    private static final Pattern JSON = Pattern.compile("[{\"]|\\w\\[|=");
    private static final String ARMY =
            "1:castle@0,0 1:artillery@3,4 1:cavalry@4,5 1:engineer@1,5 2:infantry@5,4 2:infantry@7,7 0:mountain@3,3";

    @BeforeAll
    static void addPlugins(@TempDir Path data) throws IOException {
        server.close();
        server = Gallery.serve(data);
    }

    @ParameterizedTest
    @CsvSource({"connect4,0", "hearts,4"})
    void aGameIsPlayedAgainstBotsAndReplayed(String game, int scores) {
        Visitor player = visitor(phone()).impatient().open("/");
        player.onCard(game, "Easy").tap();
        assertThat(player.find(MOVE).first()).isVisible();
        assertThat(player.find(".text-moves")).not().containsText(JSON);
        player.looksAt(game);

        // Taps on one spot at this speed would be double taps.
        player.playToTheEnd(MOVE, () -> player.find(MOVE).first().press("Enter"));

        assertThat(player.find(".players .score")).hasCount(scores);
        assertThat(player.find(".journal")).not().containsText(JSON);
        player.looksAt(game + "-end");
        player.link("Watch Replay").tap();
        player.button("To the end").tap();
        assertThat(player.find(".text-board")).not().containsText("?");
        assertThat(player.find(".players .score")).hasCount(scores);
    }

    @Test
    void friendsPlayWithOptionsAndAreRankedByScore() {
        Visitor ann = visitor().impatient().open("/#/goofspiel");
        ann.field("Your name").fill("Ann");
        ann.field("Cards").fill("2");
        ann.field("Descending").check();
        ann.field("Hidden bids").check();
        ann.looksAt("plugin-lobby");
        ann.button("Create a match").click();
        Visitor bob = visitor().impatient().join(ann.field("Invite link").inputValue(), "Bob");

        ann.button("bid 1").click();
        assertThat(bob.find(".text-board")).containsText("Bids Ann: ? | Bob: -");
        bob.button("bid 2").click();
        ann.button("bid 2").click();
        bob.button("bid 1").click();

        assertThat(ann.find(".banner h2")).hasText("Bob wins");
        assertThat(ann.find(".players li")).hasText(new String[] {"1.Bobplayer 21", "2.Annyouplayer 1−1"});
        ann.looksAt("scores");
    }

    @Test
    void threePlayersLoseTogetherInRussian() {
        Visitor player = visitor(desktop().setLocale("ru")).impatient().open("/#/hanabi");
        player.field("Игроков").fill("3");
        player.role(AriaRole.RADIO, "Легко").click();
        player.button("Создать партию").click();
        assertThat(player.find(".players li")).hasCount(3);
        assertThat(player.find(".text-moves")).containsText("Hint rank · to Новичок 2");
        player.looksAt("hanabi");

        player.playToTheEnd(MOVE, () -> player.find(MOVE).first().click());

        assertThat(player.find(".banner h2")).hasText("Никто не выиграл");
        assertThat(player.find(".players .rank")).hasCount(0);
        player.looksAt("hanabi-end");
    }

    @Test
    void teamWinsAndSharedWinsAreWorded() {
        Object titles = visitor().open("/").page.evaluate("""
                async () => {
                  const { describeOutcome } = await import("/match/players.js");
                  const players = ["Ann", "Bob", "Cy"].map((name, index) => ({ player_id: index + 1, name }));
                  return [[1, 3], [1, 2, 3]].map((winners) => describeOutcome(players, { kind: "win", winners })).join();
                }""");

        Assertions.assertEquals("Ann and Cy win,Everybody wins", titles);
    }

    @Test
    void aBattleShowsTeamsSpawnsJumpsAndModifiers() {
        Visitor author = visitor().open("/#/tactics");
        assertThat(author.find(".rules")).containsText("SPAWN_MINE id x y hp power");
        author.looksAt("tactics-reference");
        author.field("Scenario").fill("""
                CREATE_MAP 10 7
                SPAWN_CHARGER 1 3 3 20 2
                SPAWN_BANNER 2 3 2 9 3
                SPAWN_VAMPIRE 3 4 3 30 3
                SPAWN_BLINKER 4 9 0 9 1
                SPAWN_SUMMONER 5 8 5 9 1
                SPAWN_MINE 6 0 6 1 5
                TEAM 1 1
                TEAM 2 1
                TEAM 3 2
                TEAM 4 2
                MARCH 4 0 0
                WAIT 1
                SPAWN_WALL 7 6 1 5
                """);
        author.button("Watch the battle").click();
        author.role(AriaRole.RADIO, "Step by step").click();
        author.field("Go to step").fill("1");
        author.press("Enter");

        assertThat(author.find(".caption")).containsText("Swordsman 8 appears at 8,4");
        assertThat(author.find(".map .spawned")).hasCount(2);
        assertThat(author.find(".map .trail")).hasCount(2);
        assertThat(author.find(".map .unit[data-seat='2']")).hasCount(2);
        assertThat(author.find(".roster li").first()).containsText("Charger 1team 1strength 2 → 5");
        assertThat(author.find(".roster")).containsText("Mine 6takes no cell");
        author.looksAt("tactics-plugins");
    }

    @Test
    void healingIsDrawn() {
        Visitor author = visitor().open("/#/tactics");
        author.field("Scenario").fill("""
                CREATE_MAP 4 2
                SPAWN_SWORDSMAN 1 0 0 9 1
                SPAWN_VAMPIRE 2 1 0 10 5
                """);
        author.button("Watch the battle").click();
        author.role(AriaRole.RADIO, "Step by step").click();
        author.press("Home", "ArrowRight");

        assertThat(author.find(".aside")).hasText("Round 1");
        assertThat(author.find(".map .healing")).isVisible();
        assertThat(author.find(".map .healed")).hasText("+1");
        author.looksAt("tactics-healing");
    }

    @Test
    void pluginUnitsShootFarActTwiceAndChooseWhatToMake() {
        Visitor player = visitor().impatient().open("/#/cellwar");
        player.field("Width").fill("8");
        player.field("Height").fill("8");
        player.field("Starting units").fill(ARMY);
        player.role(AriaRole.RADIO, "Easy").click();
        player.looksAt("cellwar-plugins-lobby");
        player.button("Create a match").click();
        CellWarMap map = new CellWarMap(player, 8);
        map.awaitTurn();

        map.click(3, 3);
        assertThat(player.find(".details")).hasText("Mountain (neutral)");
        map.click(3, 4);
        map.rightClick(5, 4);
        assertThat(map.mark("destroyed", 5, 4)).isVisible();
        player.looksAt("cellwar-far");
        player.press("Enter");
        assertThat(map.unit(5, 4)).hasCount(0);

        map.order(4, 5, 4, 6);
        map.hasSelected(4, 6);
        player.press("ArrowLeft", "Enter");
        assertThat(map.unit(3, 6)).hasClass("unit spent");

        map.click(1, 1);
        map.rightClick(2, 1);
        player.press("2");
        assertThat(player.find(".changes")).hasText("Factory appears at 2,1");
        player.looksAt("cellwar-choice");
        player.press("Enter");
        assertThat(map.unit(2, 1).locator(".gear")).isVisible();

        player.button("Resign").click();
        player.button("Yes, resign").click();
        player.link("Watch Replay").click();
        player.field("Go to step").fill("4");
        player.press("Enter");
        assertThat(player.find(".caption")).hasText("Castle on 0,0 acts on 2,1: make factory");
        map.click(1, 1);
        assertThat(player.find(".details")).containsText("walls 3 · 2×2");
        player.looksAt("cellwar-plugins-replay");
    }

    @Test
    void aChoiceIsMadeByTouch() {
        Visitor player = visitor(phone());
        CellWarMap map = CellWarMap.open(server, player, 8, ARMY);

        map.tap(1, 1);
        map.tap(0, 2);
        player.button("Make factory").tap();
        assertThat(map.mark("result", 0, 2).locator(".gear")).isVisible();
        player.looksAt("cellwar-choice");
        player.button("Make factory").tap();

        assertThat(map.unit(0, 2).locator(".gear")).isVisible();
    }
}
