package dev.cellwar.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class MutableStaticsTest {
    /** Plays every game with each of its bots. */
    public static final class Games implements Runnable {
        @Override
        public void run() {
            Registry<RuleSet<?, ?, ?>> all = Registry.ruleSets();
            all.ids().forEach(id -> play(all.get(id)));
        }

        private static <M, V> void play(RuleSet<?, M, V> rules) {
            for (String name : Bots.of(rules).ids()) {
                var bot = Bots.named(rules, name.equals("mcts") ? "mcts:2" : name, 1);
                var match = Match.start(rules, 1);
                match.listen(event -> {});
                Bots.playOut(match, Collections.nCopies(rules.seats(), bot), 12);
            }
            Bots.playOut(Match.start(rules, 2), Collections.nCopies(rules.seats(), Bots.random(2)), 300);
        }
    }

    /** The classes are loaded afresh, since another test may already have filled a cache. */
    @Test
    void rulesHoldNothingStaticThatCanChangeAndPlayingChangesNoTable() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (var fresh = new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(fresh);
            List<Class<?>> classes = new ArrayList<>();
            for (var type : ArchitectureTest.RULES) {
                classes.add(fresh.loadClass(type.getName()));
            }

            Statics before = new Statics(classes);
            ((Runnable) fresh.loadClass(Games.class.getName()).getConstructor().newInstance()).run();

            assertThat(before.mutable).isEmpty();
            assertThat(new Statics(classes).fingerprints).isNotEmpty().containsExactlyEntriesOf(before.fingerprints);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    static final class Counter {
        int count;
    }

    static final class Careless {
        static final Map<String, String> CACHE = new HashMap<>();
        static final AtomicInteger IDS = new AtomicInteger();
        static final List<Counter> COUNTERS = List.of(new Counter());
        static final int[][] TABLE = new int[2][2];
        static int games;

        private Careless() {}
    }

    @Test
    void theCheckSeesThroughFinal() {
        Statics before = new Statics(List.of(Careless.class));
        Careless.TABLE[1][1]++;

        assertThat(before.mutable)
                .map(fault -> fault.substring(Careless.class.getName().length() + 1))
                .containsExactlyInAnyOrder(
                        "CACHE holds a java.util.HashMap",
                        "IDS holds a java.util.concurrent.atomic.AtomicInteger",
                        "COUNTERS.count is not final",
                        "games is not final");
        assertThat(new Statics(List.of(Careless.class)).fingerprints).isNotEqualTo(before.fingerprints);
    }
}
