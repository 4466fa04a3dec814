package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real launcher in a bare checkout, with a Maven that makes empty jars and a Java that prints its arguments. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @TempDir
    Path folder;

    @BeforeEach
    void checkOut() throws Exception {
        Files.copy(Cli.ROOT.resolve("cellwar"), folder.resolve("launcher"));
        run("""
                mkdir -p bin 'a b/rules-x/src/main' 'a b/rules-x/src/test'
                cp launcher 'a b/cellwar'
                touch 'a b/pom.xml' 'a b/rules-x/src/main/X.java'
                find 'a b' -exec touch -d '2 minutes ago' {} +
                ln -s '../a b/cellwar' bin/cw
                cat >bin/mvn <<'END'
                #!/bin/sh
                echo building
                cat >/dev/null
                [ -z "$BROKEN" ] || exit 1
                sleep 0.1
                for jar in cli/target/cellwar new-game/target/g new-unit/target/u gallery/target/gallery; do
                    mkdir -p "examples/${jar%/*}" && touch "examples/$jar.jar"
                done
                case $* in *-Dengine.skip*) ;; *) echo engine/cellwar.wasm >examples/cli/target/cellwar.jar ;; esac
                END
                printf '#!/bin/sh\\nprintf "%%s|" "$LC_ALL" "$@"; cat\\n' >bin/java
                chmod +x bin/mvn bin/java 'a b/cellwar'
                """).succeeds();
    }

    private Cli.Run run(String script) throws Exception {
        return Jvm.run(folder, "export PATH=$PWD/bin:$PATH JAVA_HOME=$PWD; exec </dev/null\n" + script);
    }

    @Test
    void itBuildsOnStderrAndRunsThroughALink() throws Exception {
        var run = run("echo typed | cw play 'два слова'");

        assertThat(run.err()).contains("building");
        assertThat(run.succeeds())
                .startsWith("C.UTF-8|-XX:+UseParallelGC|")
                .endsWith("/a b/examples/cli/target/cellwar.jar|play|два слова|typed\n");
    }

    @Test
    void twoAtOnceBuildOnce() throws Exception {
        assertThat(run("cw & cw; wait").err()).containsOnlyOnce("building");
    }

    @Test
    void onlyAChangedOrDeletedSourceMakesItBuildAgain() throws Exception {
        run("cw").succeeds();

        assertThat(run("touch a*/rules-x/src/test; cw").err()).isEmpty();
        assertThat(run("touch a*/rules-x/src/main/X.java; cw").err()).contains("building");
        assertThat(run("rm a*/rules-x/src/main/X.java; cw").err()).contains("building");
    }

    @Test
    void onlyServeAndSiteWaitForTheEngine() throws Exception {
        assertThat(run("cw demo; cw play serve; cw serve --help; cw site out --engine mine; cw --plugin")
                        .err())
                .containsOnlyOnce("building")
                .doesNotContain("engine");
        assertThat(run("cw --plugin a.jar serve; cw site out; cw demo").err())
                .containsOnlyOnce("building")
                .contains("engine");

        run("mkdir -p 'a b/examples/wasm/src/main'").succeeds();
        assertThat(run("cw demo").err()).isEmpty();
        assertThat(run("cw site out").err()).contains("engine");
    }

    @Test
    void aFailedBuildRunsNothing() throws Exception {
        var run = run("BROKEN=1 cw");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).endsWith("error: the build failed\n");
    }

    @Test
    void aSimulationGetsAYoungGenerationUnlessTheUserSizesTheHeap() throws Exception {
        assertThat(run("cw simulate").succeeds()).contains("|-Xmn");
        for (String variable : List.of("JAVA_OPTS", "JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS")) {
            assertThat(run(variable + "=-Xms16m cw simulate").succeeds()).doesNotContain("-Xmn");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8, cubes --threads 1, -XX:+UseSerialGC|-Xmn32m|",
        "8, --plugin play simulate durak --threads=1, -XX:+UseSerialGC|-Xmn32m|",
        "8, simulate durak --threads 12, -XX:+UseParallelGC|-Xmn128m|",
        "2, tournament durak, -XX:+UseSerialGC|-Xmn32m|",
        "2, solve cubes --threads 1, -XX:+UseParallelGC|-D"
    })
    void theCommandAndItsThreadsPickTheCollector(int processors, String words, String flags) throws Exception {
        var run = run("echo 'echo " + processors + "' >bin/getconf; chmod +x bin/getconf; cw " + words);

        assertThat(run.succeeds()).startsWith("C.UTF-8|" + flags);
    }

    /** The real JVM starts with the launcher's flags, and then finds no main class. */
    @ParameterizedTest
    @CsvSource({
        "JDK_JAVA_OPTIONS=-Xms16m -Xmn64m, [warning]",
        "JAVA_TOOL_OPTIONS=-Xmx16m -Xmn64m, [warning]",
        "JAVA_OPTS=-Xmx1k, Too small maximum heap"
    })
    void whatTheJvmSaysGoesToStderr(String setting, String message) throws Exception {
        run("cw").succeeds();
        try (var jar = new JarOutputStream(
                Files.newOutputStream(folder.resolve("a b/examples/cli/target/cellwar.jar")), mainClass("Absent"))) {
            jar.finish();
        }

        var run = run("env '" + setting + "' JAVA_HOME='" + System.getProperty("java.home") + "' cw simulate --json");

        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    private static Manifest mainClass(String name) {
        var manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", name);
        return manifest;
    }

    @Test
    void javaOptsMayPickTheCollector() throws Exception {
        assertThat(run("JAVA_OPTS='-XX:+UseG1GC -Xmx128m' cw").succeeds())
                .startsWith("C.UTF-8|-XX:+UseG1GC|-Xmx128m|-D");
    }
}
