package dev.cellwar.checks;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.Random;
import java.util.Timer;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = production("dev.cellwar.core");
    static final JavaClasses RULES = production("dev.cellwar.rules", "dev.cellwar.examples.pig");

    private static final ArchRule PURE = noClasses()
            .should()
            .dependOnClassesThat(resideInAnyPackage(
                            "java.io..",
                            "java.net..",
                            "java.nio.file..",
                            "java.nio.channels..",
                            "java.time..",
                            "java.security..",
                            "java.util.concurrent..",
                            "java.util.logging..",
                            "java.lang.reflect..",
                            "com.fasterxml..")
                    .or(belongToAnyOf(
                            Thread.class,
                            ThreadLocal.class,
                            Runtime.class,
                            ProcessBuilder.class,
                            Random.class,
                            Date.class,
                            Timer.class,
                            UUID.class)))
            .orShould()
            .accessTargetWhere(DescribedPredicate.describe("is the system, or a parallel stream", access -> {
                String name = access.getName();
                return (access.getTargetOwner().isEquivalentTo(System.class) && !name.equals("arraycopy"))
                        || (access.getTargetOwner().isEquivalentTo(Math.class) && name.equals("random"))
                        || (access.getTargetOwner().getPackageName().startsWith("java.")
                                && name.startsWith("parallel"));
            }));

    private static JavaClasses production(String... packages) {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages(packages);
    }

    @Test
    void theCoreDependsOnNothingButTheJdkAndItsFormats() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.cellwar.core..", "java..", "com.fasterxml.jackson..", "org.msgpack..", "org.jspecify..")
                .check(CORE);
    }

    @Test
    void theCoreSpeaksOfNoGame() throws IOException {
        try (Stream<Path> files = Files.walk(Manual.ROOT.resolve("cellwar-core/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file))
                        .as(file.toString())
                        .doesNotContainPattern(
                                "(?i)durak|sea ?battle|cubes|tactics|infantry|fortification|swordsman|trump");
            }
        }
    }

    @Test
    void noRuleSetDependsOnAnother() {
        slices().matching("dev.cellwar.rules.(*)..")
                .should()
                .notDependOnEachOther()
                .check(RULES);
    }

    @Test
    void rulesHaveNoClockInputOutputThreadsReflectionOrDiceOfTheirOwn() {
        // It reads bytes that it was handed, through a library's streams.
        String decoder = "ScenarioDecoder";

        PURE.check(RULES.that(DescribedPredicate.describe(
                "are not the decoder", type -> !type.getSimpleName().equals(decoder))));
    }

    @Test
    void thePurityRuleCatchesAClock() {
        class Impure {
            @Override
            public String toString() {
                return Long.toString(System.nanoTime());
            }
        }

        assertThatThrownBy(() -> PURE.check(new ClassFileImporter().importClasses(Impure.class)))
                .hasMessageContaining("nanoTime");
    }
}
