package dev.cellwar.rules.tactics;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ScenarioFuzzTest {
    private static final Plugins PLUGINS = Plugins.installed();

    @Test
    void everyInputIsRefusedOrPlaysAndItsTextReadsBack() {
        String huge = """
                CREATE_MAP 4294967295 4294967295 // wide
                SPAWN_TOWER 1 7 7 1 4294967295 4294967295
                SPAWN_MAGE 2 0 0 4294967295 1 9 500 1
                MARCH 2 4294967294 4294967294
                """;
        List<byte[]> samples = List.of(
                Battles.RULES.options().scenario().getBytes(UTF_8), huge.getBytes(UTF_8), huge.getBytes(UTF_16));
        AtomicInteger played = new AtomicInteger();

        new Mutator(3).fuzz(samples, Integer.getInteger("fuzz.rounds", 3000), bytes -> {
            String text = ScenarioCommands.run(bytes, PLUGINS).text();
            Tactics rules = Battles.rules(text, 20);
            assertThat(rules.options().scenario()).isEqualTo(text);
            Battles.finish(Match.start(rules, 1));
            played.incrementAndGet();
        });

        assertThat(played).hasValueGreaterThan(50);
    }
}
