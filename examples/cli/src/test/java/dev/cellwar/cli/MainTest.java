package dev.cellwar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @TempDir
    Path folder;

    @Test
    void helpGoesToStdoutAndAMissingCommandToStderr() {
        assertThat(Cli.run("--help").succeeds()).contains("demo", "simulate", "--plugin");
        assertThat(Cli.run("play", "--help").succeeds()).contains("--resume");

        var bare = Cli.run();

        assertThat(bare.code()).isEqualTo(2);
        assertThat(bare.out()).isEmpty();
        assertThat(bare.err()).contains("Usage");
    }

    @Test
    void aMistypedNameGetsTheValidOnes() {
        Cli.run("simulat").isRefused("unknown command 'simulat'", "simulate", "replay");
        Cli.run("demo", "--sed", 1).isRefused("unknown option '--sed'", "--seed");
        new Cli().withPlugin("new-game").command("rules", "свинья").isRefused("'свинья'", "pig");
    }

    @Test
    void aNumberMustBeWholeAndFit() {
        Cli.line("demo --seed 1.5").isRefused("--seed", "'1.5' is not a whole number");
        Cli.line("check durak --games 4294967297").isRefused("--games", "too far from zero");
    }

    @Test
    void aPluginLastsForOneCommand() {
        assertThat(new Cli().withPlugin("new-game").command("rules").succeeds()).containsPattern("(?m)^pig ");
        assertThat(Cli.run("rules").succeeds()).doesNotContain("pig");
    }

    @Test
    void aPluginMustBeAJarThatAddsSomething() throws IOException {
        Cli.run("--plugin", folder.resolve("gone.jar"), "rules").isRefused("gone.jar: no such file");
        Cli.run("--plugin", Files.writeString(folder.resolve("text.jar"), "text"), "rules")
                .isRefused("text.jar: not a jar");
        Cli.run("rules", "--plugin", folder).isRefused("goes before the command");
        Cli.run("--plugin", folder, "rules").isRefused("adds no rule set or unit");
    }

    @Test
    void aClosedPipeEndsQuietlyButAFullDiskDoesNot() {
        assertThat(helpInto("Broken pipe")).isEqualTo(new Cli.Run(0, "", ""));
        assertThat(helpInto("No space left on device"))
                .isEqualTo(new Cli.Run(1, "", "error: cannot write the output: No space left on device\n"));
    }

    private static Cli.Run helpInto(String failure) {
        var failing = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                throw new IOException(failure);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                throw new IOException(failure);
            }
        };
        var err = new ByteArrayOutputStream();
        int code = Main.run(new Console(InputStream.nullInputStream(), failing, err, stream -> false, true), "--help");
        return new Cli.Run(code, "", err.toString(UTF_8));
    }
}
