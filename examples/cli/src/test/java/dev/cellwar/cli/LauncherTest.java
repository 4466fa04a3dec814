package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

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
                for jar in cli/target/cellwar new-game/target/g new-unit/target/u; do
                    mkdir -p "examples/${jar%/*}" && touch "examples/$jar.jar"
                done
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
    void aFailedBuildRunsNothing() throws Exception {
        var run = run("BROKEN=1 cw");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).endsWith("error: the build failed\n");
    }

    @Test
    void javaOptsMayPickTheCollector() throws Exception {
        assertThat(run("JAVA_OPTS='-XX:+UseG1GC -Xmx128m' cw").succeeds())
                .startsWith("C.UTF-8|-XX:+UseG1GC|-Xmx128m|-D");
    }
}
