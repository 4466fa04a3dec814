package dev.cellwar.cli;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What {@code play} and {@code replay} say and do alike. */
final class Replays {
    private static final int LONGEST_NAME = 80;

    private Replays() {}

    /** Saves a replay. A failure names the user's file, and not the draft beside it. */
    static void save(Replay<?, ?> replay, Path file) throws IOException {
        try {
            replay.save(file);
        } catch (FileSystemException e) {
            throw new BadInputException(file + ": cannot be saved: " + Failures.reason(e), e);
        }
    }

    /** Copies a file that is about to be replaced if it is a person's unfinished match, and returns the copy. */
    static Optional<Path> backUpSavedGame(Path file) throws IOException {
        try {
            Replay<?, ?> saved = Replay.load(file);
            if (saved.outcome().isPresent()
                    || saved.eventCount() == 0
                    || saved.players().stream().allMatch(Player::isAi)) {
                return Optional.empty();
            }
        } catch (BadInputException noSavedGame) {
            return Optional.empty();
        }
        return Optional.of(Files.copy(file, Path.of(file + ".bak"), StandardCopyOption.REPLACE_EXISTING));
    }

    /** Returns a line such as "durak: player 1 (human), player 2 (basic)". */
    static String heading(String rulesId, List<Player> players) {
        return players.isEmpty()
                ? rulesId
                : players.stream().map(Replays::name).collect(Collectors.joining(", ", rulesId + ": ", ""));
    }

    static String name(Player player) {
        String name = player.name();
        String shown = name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "..." : name;
        return "player " + player.playerId() + " (" + Console.oneLine(shown) + ")";
    }

    static String result(Optional<Outcome> outcome) {
        return "Result: " + outcome.map(Outcome::toString).orElse("unfinished: the match was stopped before its end");
    }
}
