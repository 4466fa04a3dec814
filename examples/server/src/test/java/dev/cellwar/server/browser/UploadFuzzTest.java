package dev.cellwar.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.presentation.ReplayFrames;
import dev.cellwar.presentation.TacticsBattle;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import dev.cellwar.testkit.Mutator;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is uploaded ends in frames or in a clear refusal. */
class UploadFuzzTest {
    private static Database database;
    private static Host host;

    @BeforeAll
    static void open(@TempDir Path data) {
        Settings settings = Settings.defaults().withData(data);
        database = Database.open(settings, new Metrics());
        host = new Host(settings, database, new Metrics());
    }

    @AfterAll
    static void close() {
        host.close();
        database.close();
    }

    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 300);
    private static final int MOVES = 6;

    private final Registry<RuleSet<?, ?, ?>> ruleSets = Registry.ruleSets();

    @Test
    void replays() {
        List<byte[]> samples = ruleSets.all().stream()
                .map(UploadFuzzTest::opening)
                .flatMap(replay -> Stream.of(Replay.Format.values()).map(replay::toBytes))
                .toList();

        new Mutator(8).fuzz(samples, ROUNDS, bytes -> {
            Replay<?, ?> replay = Replay.read(bytes, host.sizes().limited(ruleSets));
            Json.tree(ReplayFrames.page(new ServerGuard(host), replay, 0, true));
        });
    }

    @Test
    void scenarios() {
        List<byte[]> samples = List.of(new Tactics().options().scenario().getBytes(UTF_8));

        new Mutator(9).fuzz(samples, ROUNDS, bytes -> Json.tree(TacticsBattle.play(new ServerGuard(host), bytes, 1)));
    }

    private static <M, V> Replay<M, V> opening(RuleSet<?, M, V> rules) {
        Match<M, V> match = Match.start(rules, 1);
        while (match.length() < MOVES && !match.isOver()) {
            if (match.needsStep()) {
                match.step();
            } else {
                match.play(match.toAct(), Bots.<M, V>random(match.length()).choose(match.observe(match.toAct())));
            }
        }
        return Replay.of(match);
    }
}
