package dev.cellwar.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.checks.Manual.Block;
import dev.cellwar.core.Registry;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's Java compiles and runs, its quotations are true, and its links lead somewhere. */
class ManualTest {
    private static final String QUICKSTARTS = "examples/quickstart/src/main/java/dev/cellwar/examples/quickstart";
    private static final String QUICKSTART_OUTPUTS = "examples/checks/src/test/resources/quickstarts/";

    @TempDir
    Path folder;

    static Stream<Block> quotations() {
        return Manual.blocks().filter(block -> block.source() != null);
    }

    static List<Path> pages() {
        return Manual.pages();
    }

    static Stream<String> games() {
        return Registry.ruleSets().ids().stream().filter(id -> !id.equals("pig"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void programsCompileAndRun(Path page) throws Exception {
        for (Block block : Manual.blocks().toList()) {
            if (block.page().equals(page) && block.language().equals("java") && block.source() == null) {
                compileAndRun(block);
            }
        }
    }

    /** A program may use those above it on its page. */
    private void compileAndRun(Block block) throws Exception {
        Matcher name = Pattern.compile("(?m)^(?:public |final )*(?:class|record|interface|enum) (\\w+)")
                .matcher(block.text());
        assertThat(name.find())
                .as("%s is a whole file, or says which file it is from", block)
                .isTrue();
        Path source = Files.writeString(folder.resolve(name.group(1) + ".java"), block.text());

        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] arguments = {
            "-proc:none", "-encoding", "UTF-8", "-cp", classPath(), "-d", folder.toString(), source.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);

        assertThat(status).as("%s: %s", block, messages.toString(UTF_8)).isZero();
        if (block.text().contains("void main(")) {
            Matcher home = Pattern.compile("(?m)^package (\\S+);").matcher(block.text());
            run((home.find() ? home.group(1) + "." : "") + name.group(1));
        }
    }

    private String classPath() {
        return folder + File.pathSeparator + System.getProperty("java.class.path");
    }

    @ParameterizedTest
    @MethodSource("games")
    void eachGameHasAQuickstartThatPrintsItsGame(String id) throws Exception {
        try (Stream<Path> files = Files.list(Manual.ROOT.resolve(QUICKSTARTS))) {
            String name = files.map(file -> file.getFileName().toString().replace(".java", ""))
                    .filter(main -> main.toLowerCase(Locale.ROOT).equals(id + "quickstart"))
                    .findFirst()
                    .orElseThrow();

            assertThat(run("dev.cellwar.examples.quickstart." + name))
                    .isEqualToNormalizingNewlines(Manual.read(Manual.ROOT.resolve(QUICKSTART_OUTPUTS + id + ".txt")));
        }
    }

    @ParameterizedTest
    @MethodSource("quotations")
    void aQuotationIsInItsFile(Block block) {
        assertThat(unindented(Manual.read(Manual.ROOT.resolve(block.source()))))
                .as(block.toString())
                .contains(unindented(block.text()));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) {
        Stream<Path> targets = Pattern.compile("]\\((?!https?:|#)([^)#]+)")
                .matcher(Manual.read(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1)));

        assertThat(targets.filter(Files::notExists)).isEmpty();
    }

    private static String unindented(String text) {
        return text.lines().map(String::strip).collect(joining("\n"));
    }

    private String run(String mainClass) throws IOException, InterruptedException {
        Path log = folder.resolve("output.log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dfile.encoding=UTF-8",
                        "-Duser.language=en",
                        "-cp",
                        classPath(),
                        mainClass)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", mainClass)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        String output = new String(Files.readAllBytes(log), UTF_8);
        assertThat(process.exitValue()).as(output).isZero();
        return output;
    }
}
