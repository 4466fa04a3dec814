package dev.cellwar.checks;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** On the class path nothing hides a package that is not exported, so this test does. */
class InternalPackagesTest {
    /** The API of the applications, which have no module descriptor to say it. */
    private static final List<String> APPLICATIONS = List.of(
            "dev.cellwar.audit",
            "dev.cellwar.cli",
            "dev.cellwar.lab",
            "dev.cellwar.lab.solving",
            "dev.cellwar.server",
            "dev.cellwar.server.settings");

    private static final Pattern EXPORT = Pattern.compile("exports (\\S+);");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package (\\S+);");
    private static final Pattern OUR_CLASS = Pattern.compile("\\b(dev\\.cellwar(?:\\.[a-z]\\w*)+)\\.[A-Z*]");

    private record Module(Path folder, List<String> packages) {}

    private static List<Path> javaFiles(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }

    private static List<String> found(Pattern pattern, Path file) {
        return pattern.matcher(Manual.read(file))
                .results()
                .map(result -> result.group(1))
                .toList();
    }

    private static List<Module> modules() throws IOException {
        List<Module> modules = new ArrayList<>();
        for (String name : found(Pattern.compile("<module>(.+)</module>"), Manual.ROOT.resolve("pom.xml"))) {
            Path folder = Manual.ROOT.resolve(name);
            List<String> packages = javaFiles(folder.resolve("src/main/java")).stream()
                    .flatMap(file -> found(PACKAGE, file).stream())
                    .distinct()
                    .toList();
            modules.add(new Module(folder, packages));
        }
        return modules;
    }

    private static List<String> internal(Module module) {
        Path descriptor = module.folder.resolve("src/main/java/module-info.java");
        boolean isLibrary = Files.exists(descriptor);
        List<String> api = isLibrary ? found(EXPORT, descriptor) : APPLICATIONS;
        return isLibrary || module.packages.stream().anyMatch(api::contains)
                ? module.packages.stream().filter(name -> !api.contains(name)).toList()
                : List.of();
    }

    @Test
    void noModuleReachesIntoAnother() throws IOException {
        List<Module> modules = modules();
        assertThat(modules).flatMap(InternalPackagesTest::internal).contains("dev.cellwar.server.host");
        for (Module user : modules) {
            List<String> closed = modules.stream()
                    .filter(other -> !other.equals(user))
                    .flatMap(other -> internal(other).stream())
                    .toList();
            for (Path file : javaFiles(user.folder.resolve("src"))) {
                // A tuner sets a bot's weights, which are no API.
                boolean isTuner =
                        user.folder.endsWith("benchmarks") && file.toString().endsWith("Tuner.java");
                assertThat(found(OUR_CLASS, file))
                        .as(file.toString())
                        .noneMatch(name -> closed.contains(name) && !(isTuner && name.contains(".rules.")));
            }
        }
    }

    @Test
    void noPublicSignatureNamesAnInternalClass() throws IOException {
        List<String> closed =
                modules().stream().flatMap(module -> internal(module).stream()).toList();
        List<JavaMember> api = new ClassFileImporter()
                .withImportOption(location -> !location.contains("test-classes")).importPackages("dev.cellwar").stream()
                        .filter(type -> !closed.contains(type.getPackageName()) && isVisible(type))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(PUBLIC)
                                || member.getModifiers().contains(PROTECTED))
                        .toList();

        assertThat(api)
                .isNotEmpty()
                .filteredOn(member -> member.getAllInvolvedRawTypes().stream()
                        .anyMatch(type -> closed.contains(type.getPackageName())))
                .isEmpty();
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(PUBLIC)
                && type.getEnclosingClass().map(InternalPackagesTest::isVisible).orElse(true);
    }
}
