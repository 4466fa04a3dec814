package dev.cellwar.core.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/** A file being written beside its target, which it replaces only when it is complete. */
final class DraftFile implements Closeable {
    private final Path named;
    private final Path target;
    private final Path written;
    private final FileChannel channel;

    DraftFile(Path file) throws IOException {
        named = file;
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a file");
        }
        if (isStream(file)) {
            target = file;
            written = file;
            channel = FileChannel.open(file, WRITE, APPEND);
        } else {
            target = realPlace(file);
            written = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
            channel = create();
        }
    }

    /** A device or a pipe cannot be replaced, and neither may the file that stdout was sent to. */
    private static boolean isStream(Path file) {
        return Files.exists(file)
                && (!Files.isRegularFile(file) || file.toString().matches("/dev/(stdout|stderr|fd/\\d+)"));
    }

    /** Returns where a file really goes, past any links, and makes its folder. */
    private static Path realPlace(Path file) throws IOException {
        if (Files.exists(file)) {
            if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            return file.toRealPath();
        }
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.toRealPath().resolve(file.getFileName());
    }

    private FileChannel create() throws IOException {
        try {
            // The draft of a private file is private from its first byte.
            return targetHasPermissions()
                    ? FileChannel.open(
                            written,
                            Set.of(CREATE_NEW, WRITE),
                            PosixFilePermissions.asFileAttribute(Files.getPosixFilePermissions(target)))
                    : FileChannel.open(written, CREATE_NEW, WRITE);
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(named.toString());
        }
    }

    private boolean targetHasPermissions() {
        return Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null;
    }

    private boolean isReplacing() {
        return !written.equals(target);
    }

    boolean hasSameTargetAs(DraftFile other) {
        return isReplacing() && target.equals(other.target);
    }

    void deleteOnExit() {
        if (isReplacing() && written.getFileSystem().equals(FileSystems.getDefault())) {
            written.toFile().deleteOnExit();
        }
    }

    void write(byte[] bytes) throws IOException {
        write(ByteBuffer.wrap(bytes));
    }

    private void write(ByteBuffer bytes) throws IOException {
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException e) {
            throw new IOException(named + ": cannot be written: " + e.getMessage(), e);
        }
    }

    /** Returns a stream whose closing does nothing, so that a writer round it may be closed before the commit. */
    OutputStream stream() {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                DraftFile.this.write(new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                DraftFile.this.write(ByteBuffer.wrap(bytes, offset, length));
            }
        };
    }

    /** Gets the bytes onto the disk, so that nothing but a rename is left to fail. */
    void finish() throws IOException {
        if (isReplacing()) {
            channel.force(true);
            if (targetHasPermissions()) {
                // The umask may have taken some away when the draft was made.
                Files.setPosixFilePermissions(written, Files.getPosixFilePermissions(target));
            }
        }
        channel.close();
    }

    void replaceTarget() throws IOException {
        if (isReplacing()) {
            Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        if (isReplacing()) {
            Files.deleteIfExists(written);
        }
    }
}
