package dev.cellwar.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFilesTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    private List<Path> files() throws IOException {
        try (var files = Files.list(folder)) {
            return files.toList();
        }
    }

    @Test
    void nothingChangesWithoutACommit() throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "old");

        try (var group = new AtomicFiles()) {
            group.open(old).write(NEW);
            group.open(folder.resolve("fresh")).write(NEW);
        }

        assertThat(files()).containsExactly(old);
        assertThat(old).hasContent("old");
    }

    @Test
    void aCommitWritesEveryFileAndMakesFolders() throws IOException {
        try (var group = new AtomicFiles()) {
            group.open(folder.resolve("a")).write(NEW);
            try (var closedEarly = group.open(folder.resolve("deep/b"))) {
                closedEarly.write(NEW);
            }
            group.commit();
        }

        assertThat(folder.resolve("a")).hasContent("new");
        assertThat(folder.resolve("deep/b")).hasContent("new");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-rw-"})
    void aReplacedFileKeepsItsPermissions(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("saved"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

        AtomicFiles.write(file, NEW);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
    }

    @Test
    void theDraftOfAPrivateFileIsPrivate() throws IOException {
        Path file = Files.writeString(folder.resolve("saved"), "old");
        var mine = PosixFilePermissions.fromString("rw-------");
        Files.setPosixFilePermissions(file, mine);

        try (var group = new AtomicFiles()) {
            group.open(file).write(NEW);

            assertThat(files())
                    .hasSize(2)
                    .allSatisfy(each ->
                            assertThat(Files.getPosixFilePermissions(each)).isEqualTo(mine));
        }
    }

    @Test
    void aLinkIsFollowed() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);

        AtomicFiles.write(link, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
    }

    @Test
    void twoOutputsCannotShareAFile() throws IOException {
        try (var group = new AtomicFiles()) {
            group.open(folder.resolve("a"));

            assertThatThrownBy(() -> group.open(folder.resolve("./a"))).hasMessageContaining("cannot share");
        }
        assertThat(files()).isEmpty();
    }
}
