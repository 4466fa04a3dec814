package dev.cellwar.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/** A file being written beside its target, which it replaces only when it is complete. */
final class Draft implements Closeable {
    private final Path named;
    private final Path target;
    private final Path written;
    private final FileChannel channel;

    Draft(Path file) throws IOException {
        named = file;
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "is a folder, not a file");
        }
        if (isStream(file)) {
            target = file;
            written = file;
            channel = FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.APPEND);
            return;
        }
        target = place(file);
        written = sibling();
        channel = create(written);
    }

    /** A device or a pipe cannot be replaced, and neither may the file that stdout was sent to. */
    private static boolean isStream(Path file) {
        return Files.exists(file)
                && (!Files.isRegularFile(file) || file.toString().matches("/dev/(stdout|stderr|fd/\\d+)"));
    }

    /** Returns where a file really goes, past any links, and makes its folder. */
    private static Path place(Path file) throws IOException {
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

    private Path sibling() {
        return target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    }

    private FileChannel create(Path file) throws IOException {
        try {
            FileChannel created = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            if (file.getFileSystem().equals(FileSystems.getDefault())) {
                // Ctrl-C runs no finally block.
                file.toFile().deleteOnExit();
            }
            return created;
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(named.toString());
        }
    }

    /** Opens a file for text that must wait its turn. It is on the target's disk, and goes when it is closed. */
    FileChannel openScratch() throws IOException {
        return FileChannel.open(
                isReplacing() ? sibling() : Files.createTempFile("cubes", ".tmp"),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    boolean replacesSameFileAs(Draft other) {
        return isReplacing() && target.equals(other.target);
    }

    private boolean isReplacing() {
        return !written.equals(target);
    }

    void write(String text) {
        write(text.getBytes(UTF_8));
    }

    void write(byte[] bytes) {
        write(bytes, channel);
    }

    /** Writes to this draft or its scratch file; a failure, such as a full disk, names the target. */
    void write(byte[] bytes, FileChannel to) {
        try {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
                to.write(buffer);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(failed(e));
        }
    }

    void append(FileChannel scratch) throws IOException {
        try {
            for (long done = 0; done < scratch.size(); ) {
                done += scratch.transferTo(done, scratch.size() - done, channel);
            }
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private IOException failed(IOException cause) {
        return new IOException(named + ": cannot be written: " + cause.getMessage(), cause);
    }

    /** Gets the text onto the disk, so that nothing but a rename is left to fail. */
    void seal() throws IOException {
        if (isReplacing()) {
            channel.force(false);
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(written, Files.getPosixFilePermissions(target));
            }
        }
        channel.close();
    }

    void publish() throws IOException {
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
