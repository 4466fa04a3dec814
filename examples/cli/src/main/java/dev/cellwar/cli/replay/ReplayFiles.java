package dev.cellwar.cli.replay;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ErrorReporter;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Saves replays, without losing a match that a person may yet resume. */
public final class ReplayFiles {
    private ReplayFiles() {}

    /** Saves a replay. A failure names the user's file, and not the draft beside it. */
    public static void save(Replay<?, ?> replay, Path file) throws IOException {
        try {
            replay.save(file);
        } catch (FileSystemException e) {
            throw new BadInputException(file + ": cannot be saved: " + ErrorReporter.reason(e), e);
        }
    }

    /** Copies a file that is about to be replaced if it is a person's unfinished match, and says so. */
    public static void backUpIfUnfinished(Path file, Console console) throws IOException {
        if (Files.isRegularFile(file) && holdsUnfinishedMatch(file)) {
            Path copy = Files.copy(file, Path.of(file + ".bak"), StandardCopyOption.REPLACE_EXISTING);
            console.warn(file + " held an unfinished match, which is now in " + copy);
        }
    }

    private static boolean holdsUnfinishedMatch(Path file) throws IOException {
        try {
            Replay<?, ?> saved = Replay.load(file);
            return saved.outcome().isEmpty()
                    && saved.eventCount() > 0
                    && !saved.players().stream().allMatch(Player::isAi);
        } catch (BadInputException noReplay) {
            return false;
        }
    }
}
