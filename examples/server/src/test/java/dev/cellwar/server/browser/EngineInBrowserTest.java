package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Route;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.presentation.Guard;
import dev.cellwar.presentation.ReplayFrames;
import dev.cellwar.presentation.TacticsBattle;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine gives what the JVM and the server give. */
class EngineInBrowserTest extends InBrowser {
    private static final List<String> GAMES = List.of("cellwar", "cubes", "durak", "seabattle", "tactics");
    private static final Registry<RuleSet<?, ?, ?>> RULES = Registry.of(
            "rule set",
            GAMES.stream().<RuleSet<?, ?, ?>>map(Registry.ruleSets()::get).toList(),
            RuleSet::id,
            RuleSet::id);

    private static final String SCENARIO = """
            CREATE_MAP 10 10
            SPAWN_SWORDSMAN 1 0 0 5 2
            SPAWN_HUNTER 2 9 0 10 5 1 4
            MARCH 1 9 0
            MARCH 2 0 0
            """;

    private EnginePage engine() {
        return EnginePage.open(visitor());
    }

    private static byte[] saved(String game) throws IOException {
        return Files.readAllBytes(Programs.ROOT.resolve("rules-%s/src/test/resources/%1$s.cwreplay".formatted(game)));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void everyBotPlaysAsOnTheJvm(String game) {
        EnginePage engine = engine();
        RuleSet<?, ?, ?> rules = RULES.get(game);
        List<String> bots =
                rules.seats() == 0 ? List.of("none") : Bots.of(rules).ids();
        for (String bot : bots) {
            // Searching CellWar's whole match would take minutes.
            int moves = game.equals("cellwar") && !bot.equals("random") ? 40 : 400;
            SeededMatch.compare(engine, rules, bot.equals("mcts") ? "mcts:10" : bot, 7 + bots.indexOf(bot), moves);
        }
    }

    @Test
    void itListsTheServersRulesAndTellsWhatItLacks() {
        EnginePage engine = engine();
        JsonNode offered = server.get("/rules").ok();

        assertThat(engine.run("return engine.rules;"))
                .containsExactlyElementsOf(engine.run("return args[0].filter((each) => each.id !== 'pig');", offered));
        assertThat(engine.run("return args[0].flatMap((each) => engine.lacks(each));", offered))
                .hasToString("[\"pig\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellwar", "cubes", "durak", "seabattle"})
    void aSeatsStatePreviewsAndHintsAreTheServers(String game) {
        String id = server.create("{'rules': '" + game + "'}");
        List<Player> players = List.of(server.join(id), server.join(id));
        Player mover = players.get(players.get(0).state().at("/acting/0").intValue() - 1);
        if (game.equals("cubes")) {
            mover.playAny(new Random(1));
            mover = players.get(mover.state().at("/acting/0").intValue() - 1);
        }
        String[] token = {"X-Player-Token", mover.token()};
        JsonNode state = server.get("/matches/" + id + "/view?text=true", token).ok();
        int unit = state.at("/view/my_units/0/id").asInt();
        Reply previews = server.get("/matches/" + id + "/previews?unit_id=" + unit, token);
        Reply hint = server.get("/matches/" + id + "/hint", token);
        mover.post("leave", "").ok();
        // Without its last event, the finished match's file is the position above.
        Replay<?, ?> finished =
                Replay.read(server.get("/matches/" + id + "/replay").response().body(), RULES);

        EnginePage engine = engine();
        JsonNode local = engine.run("""
                const [file, seat, unit] = args;
                const match = await engine.load(bytes(file));
                const message = (error) => error.message;
                return [
                  await match.observe(seat, { text: true }),
                  await match.previews(seat, unit).catch(message),
                  await match.hint(seat).catch(message),
                ];
                """, EnginePage.base64(withoutLastEntry(finished)), mover.seat(), unit);

        assertThat(local.at("/0/moves")).isNotEmpty();
        assertThat(withoutClocks(local.get(0))).isEqualTo(withoutClocks(engine.echo(state)));
        assertThat(local.get(1))
                .isEqualTo(game.equals("cellwar") ? previews.ok() : Json.tree("only CellWar has previews"));
        assertThat(local.get(2))
                .isEqualTo(game.equals("cubes") ? hint.ok() : Json.tree("only Dice Thousand has hints"));
    }

    private static <M, V> byte[] withoutLastEntry(Replay<M, V> replay) {
        Match<M, V> match = replay.opening();
        replay.log().subList(1, replay.log().size() - 1).forEach(match::apply);
        return Replay.of(match)
                .withMatchId(replay.matchId())
                .withPlayers(replay.players())
                .toBytes(Replay.Format.MESSAGE_PACK);
    }

    /** Keeps every key, but not the values that only a hosted match has. */
    private static JsonNode withoutClocks(JsonNode state) {
        for (String key : List.of("seconds_left", "move_seconds", "absence_seconds", "created_at", "watchable")) {
            ((ObjectNode) state.findParent(key)).putNull(key);
        }
        return state;
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void framesAreTheServersWhereverOneSeeks(String game) throws IOException {
        EnginePage engine = engine();
        Replay<?, ?> replay = Replay.read(saved(game), RULES);
        int length = replay.log().size();
        engine.run(
                "window.replay = await engine.openReplay(bytes(args[0])); return 0;", EnginePage.base64(saved(game)));

        assertThat(engine.run("return replay.length;").intValue()).isEqualTo(length);
        for (int from : List.of(length - 1, 0, length / 2, 1, Math.min(17, length - 1))) {
            JsonNode expected = engine.echo(ReplayFrames.page(Guard.NONE, replay, from, true));
            JsonNode page = engine.run("return replay.frames(args[0], { count: 2, text: true });", from);

            assertThat(page.get("match")).isEqualTo(expected.get("match"));
            assertThat(page.get("frames"))
                    .containsExactlyElementsOf(
                            expected.get("frames").valueStream().limit(2).toList());
        }
        assertThat(engine.run("return failure(replay.frames(replay.length));").textValue())
                .isEqualTo("BadRequest: from: this replay has the frames 0 to " + (length - 1));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void aDamagedFileGetsTheJvmsMessage(String game) throws IOException {
        List<byte[]> files = new ArrayList<>(damaged(saved(game)));
        files.addAll(damaged(Replay.read(saved(game), RULES).toBytes(Replay.Format.JSON)));
        List<String> expected =
                files.stream().map(EngineInBrowserTest::messageFor).toList();

        JsonNode messages =
                engine().run("""
                const open = (file) => engine.openReplay(bytes(file)).then((replay) => replay.close());
                return Promise.all(args[0].map((file) => open(file).then(() => "none", (error) => error.message)));
                """, files.stream().map(EnginePage::base64).toList());

        assertThat(expected.stream().distinct()).hasSizeGreaterThan(10);
        assertThat(messages).extracting(JsonNode::textValue).containsExactlyElementsOf(expected);
    }

    private static String messageFor(byte[] file) {
        try {
            Replay.read(file, RULES);
            return "none";
        } catch (BadInputException e) {
            return e.getMessage();
        }
    }

    private static List<byte[]> damaged(byte[] file) {
        Random random = new Random(1);
        List<byte[]> files = new ArrayList<>(List.of(new byte[0], Arrays.copyOf(file, file.length / 2)));
        for (int i = 0; i < 40; i++) {
            byte[] copy = file.clone();
            copy[random.nextInt(Math.min(file.length, i % 2 == 0 ? 400 : 4000))] = (byte) random.nextInt(256);
            files.add(copy);
        }
        return files;
    }

    @Test
    void battlesAndTheirMistakesAreTheJvms() {
        List<byte[]> scenarios = new ArrayList<>(damaged(SCENARIO.getBytes(UTF_8)));
        scenarios.add(SCENARIO.getBytes(UTF_8));
        scenarios.add(("// Битва\r\n" + SCENARIO.replace(" 10 10", "\u00A010 10")).getBytes(UTF_16));
        EnginePage engine = engine();

        JsonNode battles =
                engine.run("""
                const battles = await Promise.all(args[0].map((file) => engine.battle(bytes(file), { seed: 3 })));
                return battles.map(({ not_installed, ...battle }) => battle);
                """, scenarios.stream().map(EnginePage::base64).toList());

        assertThat(battles)
                .containsExactlyElementsOf(engine.echo(scenarios.stream()
                        .map(scenario -> TacticsBattle.play(Guard.NONE, scenario, 3))
                        .toList()));
        assertThat(battles.get(battles.size() - 2).get("replay").textValue()).isNotEmpty();
    }

    @Test
    void fractionsAreReadAndWrittenAsOnTheJvm() {
        List<Double> fractions =
                new ArrayList<>(new Random(1).doubles(300, 0.01, 1000).boxed().toList());
        for (int shares = 2; shares < 100; shares++) {
            fractions.addAll(List.of(1.0 / shares, -(shares - 1.0) / shares));
        }

        JsonNode messages = engine().run("""
                const match = await engine.start("durak");
                return Promise.all(args[0].map((number) => failure(match.events(1, number))));
                """, fractions);

        assertThat(messages)
                .extracting(message -> message.textValue().replaceFirst(".*found '(.*)'", "$1"))
                .containsExactlyElementsOf(
                        fractions.stream().map(String::valueOf).toList());
    }

    @Test
    void aCancelledSearchLosesNothing() {
        JsonNode result = engine().run("""
                const match = await engine.start("durak", { seed: 1 });
                const turn = async () => (await match.observe()).acting[0];
                const first = await turn();
                await match.play(first, await match.askBot(first, "random", { seed: 1 }));
                const seat = await turn();
                const before = await match.askBot(seat, "strong", { seed: 2 });

                const stop = new AbortController();
                const long = await engine.start("cellwar", { seed: 1 });
                const search = long.askBot(1, "mcts:1000000", { signal: stop.signal }).catch((error) => error.name);
                const waiting = match.askBot(seat, "strong", { seed: 2 });
                const meanwhile = await long.observe(1);
                stop.abort();
                const after = [await search, await waiting, await long.observe(1)];
                await long.play(1, await long.askBot(1, "random"));

                await long.undo();
                const abandoned = long.askBot(1, "mcts:1000000").catch((error) => error.code);
                await long.observe();
                long.close();
                after.push(await abandoned, await match.askBot(seat, "strong", { seed: 2 }));
                return [["AbortError", before, meanwhile, "BadRequest", before], after];
                """);

        assertThat(result.get(1)).isEqualTo(result.get(0));
    }

    @Test
    void aMatchIsTakenBackSavedLoadedAndResigned() {
        JsonNode result = engine().run("""
                const players = [{ name: "Аня 🙂" }, { name: "Bot", is_ai: true }];
                const match = await engine.start("durak", { seed: -(2n ** 63n), id: "m", players, timed: true });
                const all = async (game) => [await game.observe(1), await game.events(1), await game.events(2)];
                const move = async () => {
                  const [seat] = (await match.observe()).acting;
                  await match.play(seat, await match.askBot(seat, "basic"));
                  return seat;
                };
                const nothing = await match.undo();
                for (let i = 0; i < 6; i++) await move();
                const before = await all(match);
                const seat = await move();
                while ((await match.observe()).acting[0] !== seat) await move();
                const undone = [await match.undo(seat), await all(match)];
                const loaded = await engine.load(new Blob([await match.save("json")]));
                const again = await all(loaded);
                await loaded.leave(1);
                return { nothing, before, undone, again, file: base64(await loaded.save()) };
                """);

        assertThat(result.get("nothing").booleanValue()).isFalse();
        assertThat(result.get("undone")).containsExactly(Json.tree(true), result.get("before"));
        assertThat(result.get("again")).isEqualTo(result.get("before"));
        Replay<?, ?> replay =
                Replay.read(Base64.getDecoder().decode(result.get("file").textValue()), RULES);
        assertThat(replay.players().get(0).name()).isEqualTo("Аня 🙂");
        assertThat(replay.outcome().orElseThrow().reason()).isEqualTo("player 1 left");
        assertThat(replay.times().get(0).getEpochSecond()).isPositive();
    }

    @Test
    void mistakesAndAbsentPluginsHaveTheirOwnCodes() {
        JsonNode failures = engine().run("""
                const match = await engine.start("cellwar");
                const closed = await engine.start("durak");
                closed.close();
                const changed = async (key, value) => {
                  const file = JSON.parse(new TextDecoder().decode(await match.save("json")));
                  return engine.openReplay(new Blob([JSON.stringify({ ...file, [key]: value })]));
                };
                return [
                  ...(await Promise.all([
                    engine.start("pig"),
                    engine.start("cellwar", { options: { units: "1:cavalry@0,0 2:infantry@5,5" } }),
                    match.askBot(1, "alien"),
                    changed("rules", "pig"),
                    changed("rules_version", 99),
                    changed("plugins", ["cavalry"]),
                    engine.start("durak", { options: { player_count: 9 } }),
                    engine.start("durak", { seed: 0.5 }),
                    engine.load("a name"),
                    match.play(1, { type: "fly" }),
                    match.observe(3),
                    closed.observe(1),
                    closed.askBot(1, "random"),
                    match.askBot(2, "random"),
                  ].map(failure))).map((text) => text.split(":")[0]),
                  (await engine.battle("CREATE_MAP 5 5\\nSPAWN_VAMPIRE 1 0 0 5 2")).not_installed,
                  (await engine.battle("CREATE_MAP 5 x")).not_installed,
                ].join(" ");
                """);

        assertThat(failures.textValue())
                .isEqualTo("NotInstalled ".repeat(6) + "BadRequest ".repeat(7) + "NotYourTurn true false");
    }

    @Test
    void itSaysWhenItCannotRun() {
        String load = "import('/engine/cellwar.js').then((module) => module.loadEngine()).catch((error) => error.code)";
        Visitor old = visitor();
        old.page.addInitScript("WebAssembly.validate = () => false");
        Visitor misled = visitor();
        misled.page.route("**/cellwar.wasm", route -> route.fulfill(new Route.FulfillOptions().setBody("<html>")));

        assertThat(old.open("/").page.evaluate(load)).isEqualTo("Unsupported");
        assertThat(misled.open("/").page.evaluate(load)).isEqualTo("Unavailable");
    }

    @Test
    void theManualsPagePlaysDurak() throws IOException {
        String html = Files.readString(Programs.ROOT.resolve("docs/engine.md")).split("```html\n|\n```\n", -1)[1];
        assertThat(html.lines()).hasSizeLessThanOrEqualTo(30);
        Visitor reader = visitor();
        reader.page.route(
                "**/durak.html",
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody(html)));
        reader.expectError("favicon.ico");

        reader.open("/durak.html");
        while (reader.find("button, h1:not(:empty)")
                .first()
                .evaluate("node => node.tagName")
                .equals("BUTTON")) {
            reader.find("button").first().click();
        }

        assertThat(reader.find("h1")).not().isEmpty();
    }

    @Test
    void theEngineIsSmallAndHasItsNotices() {
        Reply engine = server.get("/engine/cellwar.wasm", "Accept-Encoding", "gzip");

        assertThat(engine.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(engine.response().body().length).isBetween(100_000, 900_000);
        assertThat(server.get("/engine/NOTICES.txt").text())
                .contains("TeaVM", "Jackson", "MessagePack", "TERMS AND CONDITIONS");
    }
}
