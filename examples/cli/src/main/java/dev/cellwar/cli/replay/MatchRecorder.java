package dev.cellwar.cli.replay;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Times a match's changes and keeps it in a file. A lock lets Ctrl-C save it between two changes. */
public final class MatchRecorder<M, V> {
    private final List<Event> events = new ArrayList<>();
    private final Match<M, V> match;
    private final String matchId;
    private final List<Player> players;
    private final List<Instant> times;
    private final @Nullable Path file;
    private final int openingLength;
    private int savedLength;
    private boolean finished;

    private MatchRecorder(
            Function<Consumer<Event>, Match<M, V>> open,
            String matchId,
            List<Player> players,
            List<Instant> times,
            @Nullable Path file) {
        this.match = open.apply(events::add);
        this.matchId = matchId;
        this.players = players;
        this.times = new ArrayList<>(times);
        this.file = file;
        this.openingLength = match.length();
    }

    public static <M, V> MatchRecorder<M, V> start(
            RuleSet<?, M, V> rules, List<Player> players, long seed, @Nullable Path file) {
        Instant now = Instant.now();
        return new MatchRecorder<>(
                listener -> Match.start(rules, ChanceSource.seeded(seed), listener),
                rules.id() + "-" + now.toEpochMilli(),
                players,
                List.of(now),
                file);
    }

    public static <M, V> MatchRecorder<M, V> resume(
            Replay<M, V> replay, List<Player> players, long seed, @Nullable Path file) {
        Function<Consumer<Event>, Match<M, V>> open = listener -> {
            Match<M, V> match = replay.resume(ChanceSource.seeded(seed));
            match.listen(listener);
            return match;
        };
        return new MatchRecorder<>(open, replay.matchId(), players, replay.times(), file);
    }

    /** Returns the match, which only {@link #change} may change. */
    public Match<M, V> match() {
        return match;
    }

    /** Returns the events since the last call. They wait here so that a slow screen never holds the lock. */
    public List<Event> takeEvents() {
        List<Event> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    /** Runs what adds one entry to the match's log. */
    public synchronized void change(Runnable change) {
        change.run();
        times.add(Instant.now());
    }

    /** Brings the file up to date, so that not even a crash loses moves. A pipe is written once, at the end. */
    public synchronized void checkpoint() {
        if (file != null && (Files.isRegularFile(file) || Files.isDirectory(file) || !Files.exists(file))) {
            save(file);
        }
    }

    /**
     * Saves the match and says where. Only the first call counts.
     *
     * @param allowTemporaryFile whether new moves are worth a temporary file if the user named none
     */
    public synchronized void finish(boolean allowTemporaryFile, Consumer<Path> saved) {
        boolean wanted = !finished
                && (file != null || (allowTemporaryFile && !match.isOver() && match.length() > openingLength));
        finished = true;
        if (!wanted) {
            return;
        }
        try {
            Path target =
                    file != null ? file : Files.createTempFile(match.rules().id() + "-", ".cwreplay");
            save(target);
            saved.accept(target);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void save(Path target) {
        if (savedLength == match.length()) {
            return;
        }
        try {
            ReplayFiles.save(
                    Replay.of(match).withMatchId(matchId).withPlayers(players).withTimes(times), target);
            savedLength = match.length();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
