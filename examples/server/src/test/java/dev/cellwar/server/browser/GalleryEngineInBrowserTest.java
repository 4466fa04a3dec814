package dev.cellwar.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.presentation.Guard;
import dev.cellwar.presentation.RulesSummary;
import dev.cellwar.presentation.TacticsBattle;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The profile {@code browser} compiles a second engine, with the gallery in it. */
class GalleryEngineInBrowserTest extends InBrowser {
    private static final List<String> GAMES =
            List.of("connect4", "goofspiel", "hanabi", "hearts", "kuhn", "leduc", "liarsdice", "tictactoe");
    private static final String ARMY = "1:artillery@3,4 1:cavalry@4,5 1:engineer@1,5 2:infantry@5,4 2:cavalry@7,7"
            + " 2:artillery@6,2 0:mountain@3,3";
    private static final String SCENARIO = """
            CREATE_MAP 12 12
            SPAWN_ARCHER 1 0 0 6 2 1 3
            SPAWN_ASSASSIN 2 3 0 9 1
            SPAWN_BANNER 3 6 0 9 2
            SPAWN_BLINKER 4 9 0 9 1
            SPAWN_BOMBER 5 0 2 1 9
            SPAWN_CHARGER 6 3 2 9 2
            SPAWN_DRUMMER 7 6 2 9
            SPAWN_HEXER 8 9 2 9 3
            SPAWN_MINE 9 0 4 1 4
            SPAWN_NECROMANCER 10 3 4 9 3
            SPAWN_SLIME 11 6 4 5 1
            SPAWN_STUNNER 12 9 4 9 1
            SPAWN_SUMMONER 13 0 6 9 2
            SPAWN_THORNS 14 3 6 9 1
            SPAWN_VAMPIRE 15 6 6 9 2
            SPAWN_WALL 16 9 6 9
            SPAWN_WARDEN 17 0 8 9 3 5
            SPAWN_WARRIOR 18 3 8 8 3
            WAIT 2
            MARCH 2 5 5
            MARCH 4 5 5
            MARCH 6 5 5
            MARCH 11 5 5
            MARCH 18 5 5
            """;

    private final ClassLoader usual = Thread.currentThread().getContextClassLoader();
    private Registry<RuleSet<?, ?, ?>> ruleSets;
    private TestServer withGallery;

    @BeforeEach
    void loadTheGallery(@TempDir Path data) throws IOException {
        Path engine = Programs.ROOT.resolve("examples/wasm/target/gallery-engine");
        withGallery = TestServer.start(data, settings -> settings.withEngine(engine));
        URL gallery =
                Programs.ROOT.resolve("examples/gallery/target/classes").toUri().toURL();
        Thread.currentThread().setContextClassLoader(new URLClassLoader(new URL[] {gallery}, usual));
        ruleSets = Registry.ruleSets();
    }

    @AfterEach
    void unload() {
        Thread.currentThread().setContextClassLoader(usual);
        withGallery.close();
    }

    private EnginePage engine() {
        return EnginePage.open(visitor(desktop(), withGallery.uri()));
    }

    @Test
    void itsGamesPlayAsOnTheJvm() {
        EnginePage engine = engine();
        for (String game : GAMES) {
            for (String bot : Bots.of(ruleSets.get(game)).ids()) {
                SeededMatch.compare(engine, ruleSets.get(game), bot.equals("mcts") ? "mcts:10" : bot, 5, 200);
            }
        }
    }

    @Test
    void soDoItsUnits() {
        EnginePage engine = engine();
        RuleSet<?, ?, ?> army = Options.withTyped(ruleSets.get("cellwar"), Map.of("units", ARMY));
        SeededMatch.compare(engine, army, "random", 5, 150);
        SeededMatch.compare(engine, army, "strong", 6, 20);

        JsonNode battle = engine.run("return engine.battle(args[0], { seed: 5 });", SCENARIO);

        assertThat(battle.get("replay").textValue())
                .isEqualTo(TacticsBattle.play(Guard.NONE, SCENARIO.getBytes(UTF_8), 5)
                        .replay()
                        .orElseThrow());
    }

    @Test
    void aPageTellsWhichUnitsAnEngineLacks() {
        List<RulesSummary> offered =
                List.of(RulesSummary.of(ruleSets.get("cellwar")), RulesSummary.of(ruleSets.get("tactics")));
        String lacks = "return args[0].flatMap((each) => engine.lacks(each));";

        assertThat(engine().run(lacks, offered)).isEmpty();
        assertThat(EnginePage.open(visitor()).run(lacks, offered))
                .extracting(JsonNode::textValue)
                .contains("cavalry", "vampire")
                .doesNotContain("infantry");
    }
}
