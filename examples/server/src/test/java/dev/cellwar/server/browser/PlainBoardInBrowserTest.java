package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** The board of a rule set that has no drawing of its own. */
class PlainBoardInBrowserTest extends InBrowser {
    /** Puts a table on the page, with a host that has no server behind it. */
    private static final String TABLE = """
            async () => {
              const { textTable } = await import("/games/plugin/table.js");
              const nameOf = (seat) => ["Ann", "<b>Bob"][seat - 1];
              window.table = textTable({ match: { seats: 2 }, nameOf, play: async (move) => (window.played = move) });
              window.show = (view, moves = [], acting = [1]) =>
                table.show({ match: {}, player_id: 1, acting, view, text: null, moves, moves_complete: true }, []);
              document.querySelector("#screen").replaceChildren(table.element, table.controls);
            }""";

    @Test
    void pigHasAGoalADieNamedScoresAndTheBotsTurns() {
        Visitor player = visitor().impatient().open("/");
        player.onCard("pig", "Medium").click();
        assertThat(player.find(".plain-board .about")).containsText("100 wins");
        assertThat(player.find(".fields .player").first()).hasText("PlayerScore0");

        player.button("roll").click();
        assertThat(player.find(".journal")).containsText(Pattern.compile("Player: rolled [1-6]"));
        player.button("hold").press("Enter");

        assertThat(player.find(".journal")).containsText(Pattern.compile("Player: banked \\d"));
        assertThat(player.find(".journal")).containsText(Pattern.compile(": (rolled|banked) \\d+Player: banked"));
        player.looksAt("pig");
    }

    @Test
    void nestedValuesListsAndEachPlayersValuesHaveNames() {
        Visitor player = atATable();

        player.page.evaluate("""
                show({ leader: 2, coins: [7, 9], dice: [3, 5], grid: [["x", null], [null, "o"]], is_last_round: false,
                       market: { on_sale: ["salt", "silk", "tea"], best_bid: { bidder: 1, price: 4 } } },
                     [{ type: "pass" }, { type: "buy", good: "salt", price: 1 }, { type: "buy", good: "salt", price: 2 }])""");

        assertThat(player.find(".fields .player")).hasText(new String[] {"AnnCoins7", "<b>BobCoins9"});
        assertThat(player.find("[data-field=leader]")).hasText("Leader<b>Bob");
        assertThat(player.find("[data-field=is_last_round]")).hasText("Is last roundno");
        assertThat(player.find("[data-field=dice] svg")).hasCount(2);
        assertThat(player.find("[data-field=grid] tr")).hasText(new String[] {"x", "o"});
        assertThat(player.find("[data-field=on_sale] li")).hasText(new String[] {"salt", "silk", "tea"});
        assertThat(player.find("[data-field=best_bid]")).hasText("Best bidBidderAnnPrice4");
        assertThat(player.find(".text-moves > .row")).hasText(new String[] {"pass", "Buy · good salt · price12"});
        player.looksAt("plain-board");
        player.button("buy (good salt, price 2)").click();
        Assertions.assertEquals(2, player.page.evaluate("played.price"));
    }

    @Test
    void factsAreToldInWordsAndSoAreMovesThatTellNothing() {
        Visitor player = atATable();

        Assertions.assertEquals(
                "Ann: rolled 4 | Ann: paid (owner <b>Bob, coins 3) | Ann: bid 2", player.page.evaluate("""
                [{ type: "rolled", seat: 1, die: 4 }, { type: "paid", player: 1, owner: 2, coins: 3 },
                 { type: "public_move", seat: 1, move: { type: "bid", price: 2 } }]
                  .map((fact) => table.narrate({ fact, text: "" })).join(" | ")"""));
        player.page.evaluate("show({ stones: 9 }, [], [2]); show({ stones: 6 })");
        assertThat(player.find(".latest")).hasText("<b>Bob: stones 9 → 6");

        // No source keeps such lines, so a journal that is made afresh finds them in the browser.
        Assertions.assertEquals("third,told,second,first", player.page.evaluate("""
                import("/match/journal.js").then(({ Journal }) => {
                  const state = { match: { id: "m", players: [] }, player_id: 1, moves_made: 1 };
                  const [before, after] = [new Journal(), new Journal()];
                  before.note(state, "first");
                  before.note(state, "second");
                  before.add({ events: [{}], notices: [] });
                  before.note(state, "third");
                  before.note({ ...state, moves_made: 2 }, "taken back");
                  after.replace([{ event: {} }]);
                  after.draw(state, () => "told");
                  return [...after.element.querySelectorAll("li")].map((line) => line.textContent).join();
                })"""));
    }

    private Visitor atATable() {
        Visitor player = visitor().open("/#/pig");
        assertThat(player.find(".lobby")).isVisible();
        player.page.evaluate(TABLE);
        return player;
    }
}
