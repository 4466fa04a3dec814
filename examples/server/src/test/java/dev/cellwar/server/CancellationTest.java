package dev.cellwar.server;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.tactics.Tactics;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of the built-in long loops ends when its host gives up. */
class CancellationTest {
    private static final class Cancelled extends Thread implements Cancellation {
        Cancelled(Runnable work) {
            super(work);
        }

        @Override
        public boolean isCancelled() {
            return true;
        }
    }

    private static void assertStops(Runnable work) {
        assertThatThrownBy(CompletableFuture.runAsync(work, task -> new Cancelled(task).start())::join)
                .hasStackTraceContaining("the host has given up");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellwar mcts", "cellwar strong", "durak strong", "seabattle strong"})
    void aSearchStops(String rulesAndBot) {
        String[] names = rulesAndBot.split(" ", -1);
        assertStops(() -> choose(Registry.ruleSets().get(names[0]), names[1]));
    }

    private static <M, V> void choose(RuleSet<?, M, V> rules, String bot) {
        Match<M, V> match = Match.start(rules, 1);
        Bots.named(rules, bot, 1).choose(match.observe(match.toAct()));
    }

    @Test
    void aRoundStops() {
        assertStops(Match.start(new Tactics(), 1)::step);
    }
}
