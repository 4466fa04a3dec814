package dev.cellwar.wasm.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @TempDir
    Path classes;

    private Fingerprint now() throws IOException {
        return new Fingerprint(List.of(Archive.of(classes)));
    }

    @Test
    void aBinaryIsOutOfDateOnlyOnceAnInputChanges() throws IOException {
        Path rules = Files.writeString(classes.resolve("Rules.class"), "first");
        Path binary = Files.createDirectory(classes.resolve("engine")).resolve("cellwar.wasm");
        assertThat(now().isIn(binary)).isFalse();

        now().addTo(Files.write(binary, new byte[] {0, (byte) 0xF0}));
        assertThat(now().isIn(binary)).isTrue();

        Files.writeString(rules, "other");
        assertThat(now().isIn(binary)).isFalse();
    }
}
