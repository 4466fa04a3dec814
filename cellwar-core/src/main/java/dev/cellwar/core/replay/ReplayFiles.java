package dev.cellwar.core.replay;

import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a replay's bytes within the limit. */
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
}
