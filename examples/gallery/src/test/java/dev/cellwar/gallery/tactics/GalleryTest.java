package dev.cellwar.gallery.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.testkit.tactics.UnitLaws;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every unit of the gallery. {@code -Dlaws.games} and {@code -Dlaws.seed} make a longer search. */
class GalleryTest {
    static List<String> units() {
        return ServiceLoader.load(UnitPlugin.class).stream()
                .filter(provider -> provider.type().getPackage().equals(GalleryTest.class.getPackage()))
                .map(provider -> provider.type().getSimpleName())
                .toList();
    }

    @Test
    void thereAreSixteen() {
        assertThat(units()).hasSize(16);
    }

    @ParameterizedTest
    @MethodSource("units")
    void aUnitIsOneShortFileThatCatchesNothingAndNamesNoOther(String unit) throws IOException {
        Path file = Path.of("src/main/java/dev/cellwar/gallery/tactics", unit + ".java");
        String others = units().stream().filter(other -> !other.equals(unit)).collect(Collectors.joining("|"));

        assertThat(Files.readAllLines(file))
                .filteredOn(line -> !line.startsWith("import "))
                .hasSizeLessThanOrEqualTo(50);
        assertThat(Files.readString(file))
                .doesNotContainPattern("\\b(try|catch)\\b")
                .doesNotContainPattern("(?i)" + others);
    }

    @ParameterizedTest
    @MethodSource("units")
    void aUnitObeysTheLawsAmongAllTheOthers(String unit) {
        UnitLaws.named(unit.toLowerCase(Locale.ROOT))
                .games(Integer.getInteger("laws.games", 11))
                .seed(Long.getLong("laws.seed", 1) + unit.hashCode())
                .check();
    }
}
