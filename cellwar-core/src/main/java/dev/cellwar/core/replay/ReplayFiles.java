package dev.cellwar.core.replay;

import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads a replay's bytes within the limit, and writes them atomically. */
final class ReplayFiles {
    private ReplayFiles() {}

    static byte[] read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException("is a folder, not a replay");
        }
        if (Files.isRegularFile(file)) {
            Limits.requireBytes(Files.size(file));
            return Files.readAllBytes(file);
        }
        // A pipe has no size to ask for, and reading it takes twice the room.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Replay.MAX_BYTES / 2);
            if (in.read() >= 0) {
                throw new BadInputException("a replay from a pipe is limited to " + (Replay.MAX_BYTES >> 21) + " MiB");
            }
            return bytes;
        }
    }

    static void write(Path file, byte[] bytes) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A device or a pipe must not be replaced.
            Files.write(file, bytes);
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        Path folder = draft.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer buffer = ByteBuffer.wrap(bytes);
                while (buffer.hasRemaining()) {
                    out.write(buffer);
                }
                out.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
