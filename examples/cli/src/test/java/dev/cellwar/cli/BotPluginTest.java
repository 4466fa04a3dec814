package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.BotPlugin;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.rules.cellwar.CellWar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class BotPluginTest {
    @TempDir
    Path folder;

    /** Plays CellWar for two, and nothing else. */
    public static class Eager implements BotPlugin {
        @Override
        public List<BotType<?, ?>> bots(RuleSet<?, ?, ?> rules) {
            return rules instanceof CellWar && rules.seats() == 2
                    ? List.of(BotType.of(
                            "eager",
                            "Plays its first move",
                            seed -> seen -> seen.moves().get(0)))
                    : List.of();
        }
    }

    public static class Rival extends Eager {}

    public static class Broken implements BotPlugin {
        @Override
        public List<BotType<?, ?>> bots(RuleSet<?, ?, ?> rules) {
            throw new IllegalStateException("no book");
        }
    }

    static Cli install(Path folder, Class<?>... plugins) throws IOException {
        Files.write(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(BotPlugin.class.getName()),
                Arrays.stream(plugins).map(Class::getName).toList());
        return new Cli().withPlugin(folder);
    }

    @Test
    void itsBotWorksWhereverANameDoes() throws IOException {
        Cli cli = install(folder, Eager.class);

        assertThat(cli.words("rules cellwar").succeeds()).contains("eager", "Plays its first move");
        assertThat(cli.words("play cellwar --seat eager --seat basic --seed 1").succeeds())
                .contains("Result: ");
        assertThat(cli.words("simulate cellwar --seat eager --seat basic --games 4 --threads 2")
                        .succeeds())
                .contains("eager");
    }

    @Test
    void itMayDeclineARuleSetOrItsOptions() throws IOException {
        Cli cli = install(folder, Eager.class);

        cli.words("play cubes --seat eager --seat basic").isRefused("unknown player 'eager'");
        cli.words("play cellwar --seat eager --seat basic --seat basic").isRefused("unknown player 'eager'");
        Cli.line("play cellwar --seat eager --seat basic").isRefused("unknown player 'eager'");
    }

    @Test
    void aNameClaimedTwiceIsTheSameErrorInAnyOrder() throws IOException {
        String error =
                install(folder, Eager.class, Rival.class).words("rules cellwar").err();

        assertThat(error).contains("the bot eager is claimed by both", "$Eager", "$Rival");
        assertThat(install(folder, Rival.class, Eager.class)
                        .words("rules cellwar")
                        .err())
                .isEqualTo(error);
    }

    @Test
    void oneThatThrowsIsNamed() throws IOException {
        assertThat(install(folder, Broken.class).words("rules cellwar").err())
                .hasLineCount(1)
                .contains("$Broken", "no book");
    }
}
