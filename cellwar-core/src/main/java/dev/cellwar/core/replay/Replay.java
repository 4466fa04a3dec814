package dev.cellwar.core.replay;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable record of a match, finished or not, which can be saved, loaded and resumed. Loading
 * plays every move through the rules, and a bad file gets a {@link BadInputException}.
 *
 * @param <M> a move
 * @param <V> a view
 */
public final class Replay<M, V> {
    /** The largest file that is read or written. */
    public static final int MAX_BYTES = 64 << 20;

    /** The two encodings of the same tree. */
    public enum Format {
        MESSAGE_PACK,
        JSON
    }

    private final RuleSet<?, M, V> rules;
    private final List<Entry<M>> log;
    private final @Nullable Outcome outcome;
    private final @Nullable Scores scores;
    private final int eventCount;
    private final Notes notes;

    Replay(Match<M, V> match, int eventCount, Notes notes) {
        this(
                match.rules(),
                match.log(),
                match.outcome().orElse(null),
                match.scores().orElse(null),
                eventCount,
                notes);
    }

    private Replay(
            RuleSet<?, M, V> rules,
            List<Entry<M>> log,
            @Nullable Outcome outcome,
            @Nullable Scores scores,
            int eventCount,
            Notes notes) {
        this.rules = rules;
        this.log = log;
        this.outcome = outcome;
        this.scores = scores;
        this.eventCount = eventCount;
        this.notes = notes;
    }

    private Replay<M, V> with(Notes notes) {
        return new Replay<>(rules, log, outcome, scores, eventCount, notes);
    }

    /** Records a match as it stands, with players named by number and every time at zero. */
    public static <M, V> Replay<M, V> of(Match<M, V> match) {
        List<Player> players = Seat.first(match.rules().seats()).stream()
                .map(seat -> new Player(seat, "Player " + seat, false))
                .toList();
        List<Instant> times = Collections.nCopies(match.length(), Instant.EPOCH);
        int events = match.log().stream().mapToInt(ReplayWriter::eventsOf).sum();
        return new Replay<>(match, events, new Notes("match", players, times, Instant.EPOCH));
    }

    /** Loads a file of any rule set that {@link Registry#ruleSets} finds. */
    public static Replay<?, ?> load(Path file) throws IOException {
        return load(file, bytes -> read(bytes, Registry.ruleSets()));
    }

    /** Loads a file of one rule set. The options are the file's. */
    public static <M, V> Replay<M, V> load(Path file, RuleSet<?, M, V> rules) throws IOException {
        return load(file, bytes -> read(bytes, rules));
    }

    private static <R> R load(Path file, Function<byte[], R> reader) throws IOException {
        try {
            return reader.apply(ReplayFiles.read(file));
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** Reads MessagePack or JSON, of any of these rule sets. */
    public static Replay<?, ?> read(byte[] bytes, Registry<RuleSet<?, ?, ?>> ruleSets) {
        ReplayReader reader = new ReplayReader(bytes);
        String id = reader.rulesId();
        RuleSet<?, ?, ?> rules = ruleSets.find(id)
                .orElseThrow(() -> new BadInputException("needs the rule set " + BadInputException.quote(id)
                        + ", which is not installed; there are " + String.join(", ", ruleSets.ids())));
        return reader.read(rules);
    }

    /** Reads MessagePack or JSON, of one rule set. The options are the replay's. */
    public static <M, V> Replay<M, V> read(byte[] bytes, RuleSet<?, M, V> rules) {
        return new ReplayReader(bytes).read(rules);
    }

    /** Returns this replay under an id of the host's. */
    public Replay<M, V> withMatchId(String matchId) {
        return with(new Notes(matchId, players(), times(), endedAt()));
    }

    /** Returns this replay with the players named, one per seat in order. */
    public Replay<M, V> withPlayers(List<Player> players) {
        if (!players.stream().map(Player::playerId).toList().equals(Seat.first(rules.seats()))) {
            throw new BadInputException("expected players 1 to " + rules.seats() + ", each once and in order");
        }
        return with(new Notes(matchId(), List.copyOf(players), times(), endedAt()));
    }

    /** Returns this replay with a time for each entry of the log, the start included. */
    public Replay<M, V> withTimes(List<Instant> times) {
        if (times.size() != log.size()) {
            throw new BadInputException(log.size() + " entries need as many times, not " + times.size());
        }
        times.forEach(time -> Limits.time("a time", time.getEpochSecond(), 0));
        return with(new Notes(matchId(), players(), List.copyOf(times), times.get(times.size() - 1)));
    }

    /** Returns the rules, with the match's options. */
    public RuleSet<?, M, V> rules() {
        return rules;
    }

    /** Returns the log, whose first entry is the start. */
    public List<Entry<M>> log() {
        return log;
    }

    /** Returns the number of events in the file: no start, and a rollback apart from its departure. */
    public int eventCount() {
        return eventCount;
    }

    /** Returns how the match ended, or nothing if it was saved on the way. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Returns what each seat scored, or nothing if it was saved on the way. */
    public Optional<Scores> scores() {
        return Optional.ofNullable(scores);
    }

    /** Returns the host's id for the match. */
    public String matchId() {
        return notes.matchId();
    }

    /** Returns one player per seat, in order. */
    public List<Player> players() {
        return notes.players();
    }

    /** Returns the time of each entry of the log. */
    public List<Instant> times() {
        return notes.times();
    }

    Instant endedAt() {
        return notes.end();
    }

    /** Returns the match just after its set-up, to step through with {@link Match#apply}. */
    public Match<M, V> opening() {
        return Match.resume(rules, log.subList(0, 1), ChanceSource.scripted());
    }

    /** Returns the match as it stood at the end of the record, to go on with draws from a source. */
    public Match<M, V> resume(ChanceSource source) {
        return Match.resume(rules, log, source);
    }

    /** Encodes this replay. */
    public byte[] toBytes(Format format) {
        return ReplayWriter.write(this, format);
    }

    /** Saves this replay, as JSON if the name ends in {@code .json}. An earlier file is replaced whole or not at all. */
    public void save(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a file");
        }
        boolean json = file.toString().toLowerCase(Locale.ROOT).endsWith(".json");
        AtomicFiles.write(file, toBytes(json ? Format.JSON : Format.MESSAGE_PACK));
    }
}
