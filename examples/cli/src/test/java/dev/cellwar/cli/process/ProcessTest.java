package dev.cellwar.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.cli.Jvm;
import dev.cellwar.core.replay.Replay;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class ProcessTest {
    @TempDir
    Path folder;

    @Test
    void cyrillicSurvivesAnAsciiLocaleAndABotsStderrIsOurs() throws Exception {
        var run = Jvm.run(folder, """
                $CELLWAR play cellwar --seed 1 --seat "exec:echo 'привет 100%' >&2" --seat basic --record 'моя партия' &&
                rm 'моя партия'
                """);

        assertThat(run.succeeds()).contains("player 1 (exec:echo 'привет 100%' >&2)");
        assertThat(run.err()).isEqualTo("привет 100%\nSaved to моя партия\n");
    }

    @Test
    void aSignalSavesTheMatchAndEndsTheBotWithoutAForfeit() throws Exception {
        var process = Jvm.script(folder, """
                exec $CELLWAR play cellwar --seat human --seat 'exec:echo $$ >p; mv p pid; sleep 60' \
                    --bot-timeout 60 --record saved
                """).start();
        process.getOutputStream().write("1,1\n0,0\n".getBytes(UTF_8));
        process.getOutputStream().flush();
        Jvm.await(() -> Files.exists(folder.resolve("pid")));

        process.toHandle().destroy();

        var run = Jvm.finish(folder, process);
        assertThat(run.err())
                .contains("--resume saved", "--seat human --seat 'exec:")
                .doesNotContain("error");
        assertThat(run.out()).doesNotContain("forfeit");
        assertThat(Replay.load(folder.resolve("saved")).eventCount()).isEqualTo(2);
        Jvm.awaitDeath(folder.resolve("pid"));
    }

    @Test
    void aClosedPipeEndsTheProgramQuietly() throws Exception {
        var run = Jvm.run(
                folder,
                "{ $CELLWAR play durak --seat random --seat random --seed 1 --record saved; echo $? >&2; } | true");

        assertThat(run.err()).isEqualTo("0\n");
    }

    @Test
    void hostileReplaysAreRefusedInASmallHeap() throws Exception {
        byte[] nested = new byte[100_000];
        Arrays.fill(nested, (byte) 0x91);
        Files.write(folder.resolve("nested"), nested);
        Files.write(folder.resolve("huge"), new byte[] {(byte) 0x91, (byte) 0xDB, 0x7F, -1, -1, -1});

        Jvm.run(folder, "$CELLWAR replay nested").isRefused("nested: ", "deep");
        Jvm.run(folder, "$CELLWAR replay huge").isRefused("huge: ", "claims a length");
    }
}
