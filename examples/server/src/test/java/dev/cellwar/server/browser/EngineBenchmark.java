package dev.cellwar.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Prints the engine's figures for docs/performance.md, which has the command. */
class EngineBenchmark extends InBrowser {
    private static final int STARTS = 5;

    /** The time is the page's, from asking to the answer. */
    private static final String IN_THE_ENGINE = """
            const [rules, bot, from, moves] = args;
            const times = [];
            for (let seed = from; times.length < moves; seed++) {
              const match = await engine.start(rules, { seed });
              for (let seat; times.length < moves && (seat = (await match.observe()).acting[0]); ) {
                const began = performance.now();
                const move = await match.askBot(seat, bot, { seed: times.length });
                times.push(performance.now() - began);
                await match.play(seat, move);
              }
              match.close();
            }
            return [times.reduce((sum, time) => sum + time) / moves, Math.max(...times)];
            """;

    @Test
    void measure() {
        byte[] gzipped = server.get("/engine/cellwar.wasm", "Accept-Encoding", "gzip")
                .response()
                .body();
        System.out.printf(Locale.ROOT, "%d bytes gzipped%n", gzipped.length);
        for (int start = 0; start < STARTS; start++) {
            Visitor visitor = visitor().open("/");
            System.out.printf(Locale.ROOT, "%s ms to start in a new browser profile%n", visitor.page.evaluate("""
                    async () => {
                      const began = performance.now();
                      await (await import("/engine/cellwar.js")).loadEngine();
                      return Math.round(performance.now() - began);
                    }"""));
            visitor.page.close();
        }
        EnginePage engine = EnginePage.open(visitor());
        compare(engine, "cellwar", "strong", 150);
        compare(engine, "durak", "strong", 1000);
        compare(engine, "seabattle", "strong", 300);
        compare(engine, "cubes", "optimal", 1000);
    }

    private static void compare(EnginePage engine, String game, String bot, int moves) {
        RuleSet<?, ?, ?> rules = Registry.ruleSets().get(game);
        millisOnTheJvm(rules, bot, 100, moves);
        JsonNode first = engine.run(IN_THE_ENGINE, game, bot, 100, moves);

        double jvm = millisOnTheJvm(rules, bot, 1, moves);
        double wasm = engine.run(IN_THE_ENGINE, game, bot, 1, moves).get(0).doubleValue();

        assertThat(jvm).isPositive();
        System.out.printf(
                Locale.ROOT,
                "%s %s: %.3f ms a move on the JVM, %.3f in the engine, %.1f times; slowest while warming up %.0f ms%n",
                game,
                bot,
                jvm,
                wasm,
                wasm / jvm,
                first.get(1).doubleValue());
    }

    private static <M, V> double millisOnTheJvm(RuleSet<?, M, V> rules, String bot, int from, int moves) {
        long nanos = 0;
        for (int seed = from, made = 0; made < moves; seed++) {
            for (Match<M, V> match = Match.start(rules, seed); made < moves && !match.isOver(); made++) {
                long began = System.nanoTime();
                M move = Bots.named(rules, bot, made).choose(match.observe(match.toAct()));
                nanos += System.nanoTime() - began;
                match.play(match.toAct(), move);
            }
        }
        return nanos / 1e6 / moves;
    }
}
