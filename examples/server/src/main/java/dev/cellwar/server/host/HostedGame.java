package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.StoredMoves;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a match's journal adds up to. It may be read only while its {@link LockedMatch} is in use. */
public final class HostedGame {
    private static final ChanceSource CHANCE = ChanceSource.secure();
    private static final int FIRST_CAPACITY = 16;

    /** Lines that players can ask for without moving: a full chat, and as much again. */
    private static final int MOST_REQUEST_LINES = 1_200;

    private final String id;
    private final MatchConfig config;
    private final Timers timers;
    private final Match<Object, Object> match;
    private final Class<Object> moveType;
    private final Seating seating;
    private final List<Event> pendingEvents = new ArrayList<>();
    private final long[] turnSince = new long[Seat.MAX];
    private final int[] movesMade = new int[Seat.MAX];
    private final Map<Seat, Exit> exits = new EnumMap<>(Seat.class);
    private final Chat chat = new Chat();
    private final Rematch rematch = new Rematch();
    private final long createdAt;
    /** By entry of the log: its time, and its idempotency key or 0. */
    private long[] times = new long[FIRST_CAPACITY];

    private long[] keys = new long[FIRST_CAPACITY];
    private Seats wereActing = Seats.NONE;
    private JournalLine.@Nullable Stopped stopped;
    private boolean lobbyBegun;
    private int socialLines;
    private int lines;
    private int entriesRegistered = 1;
    private long changedAt;
    private long draws;

    /** Counted when first asked for after a change. */
    private int units = -1;

    @SuppressWarnings("unchecked") // Moves only ever come from these rules, or are read as their type.
    HostedGame(String id, MatchConfig config, Timers timers, RuleSet<?, ?, ?> rules, JournalLine.Timed first) {
        this.id = id;
        this.config = config;
        this.timers = timers;
        List<Entry<Object>> log = List.of(new Entry.Started<>(((JournalLine.Started) first.line()).draws()));
        match = Match.resume((RuleSet<?, Object, Object>) rules, log, CHANCE, pendingEvents::add);
        moveType = match.rules().moveType();
        seating = new Seating(rules.seats());
        times[0] = first.at();
        createdAt = first.at();
        changedAt = first.at();
        lines = 1;
    }

    /** Draws the set-up of a new match, and shows the match to a check. */
    static JournalLine.Started drawSetUp(RuleSet<?, ?, ?> rules, Consumer<Match<?, ?>> check) {
        Match<?, ?> match = Match.start(rules, CHANCE);
        check.accept(match);
        return new JournalLine.Started(match.log().get(0).draws());
    }

    public String id() {
        return id;
    }

    public String protocol() {
        return config.protocol();
    }

    /** Returns one of the strings that the match was created with. */
    public Optional<String> metadata(String key) {
        return Optional.ofNullable(config.metadata().path(key).textValue());
    }

    /** Returns the timers in force, which the server's own timeout overrides. */
    public Timers timers() {
        return timers;
    }

    public RuleSet<?, Object, Object> rules() {
        return match.rules();
    }

    public Seating seating() {
        return seating;
    }

    public Chat chat() {
        return chat;
    }

    public Rematch rematch() {
        return rematch;
    }

    public boolean isLobby() {
        return config.lobby().orElse(false);
    }

    public boolean isWatchable() {
        return config.watchable().orElse(false);
    }

    public boolean hasBegun() {
        return isLobby() ? lobbyBegun : seating.isFull();
    }

    public boolean isOver() {
        return outcome().isPresent();
    }

    public Optional<Outcome> outcome() {
        if (stopped != null) {
            return Optional.of(Outcome.unfinished(stopped.reason()));
        }
        return hasBegun() ? match.outcome() : Optional.empty();
    }

    /** Returns why the server ended the match, unless it did not, or release 0.1.0 did. */
    public Optional<StopCause> stopCause() {
        return stopped == null ? Optional.empty() : stopped.cause();
    }

    /** Returns what each seat scored, if the rules ended the match and not the server. */
    public Optional<Scores> scores() {
        return hasBegun() && stopped == null ? match.scores() : Optional.empty();
    }

    /** Returns the seats that may move now: none before the beginning or after the end. */
    public Seats acting() {
        return hasBegun() && stopped == null ? match.acting() : Seats.NONE;
    }

    public Seats departed() {
        return match.departed();
    }

    /** Returns why a seat left, if it has. */
    public Optional<Exit> exitOf(Seat seat) {
        return Optional.ofNullable(exits.get(seat));
    }

    public int movesMade(Seat seat) {
        return movesMade[seat.index()];
    }

    /** Returns what a seat knows. Its moves count only while the seat is {@linkplain #acting acting}. */
    public Observation<Object, Object> observe(Seat seat) {
        return match.observe(seat);
    }

    /** Returns what every seat knows, if the rules can say. */
    public Optional<Object> spectate() {
        return match.spectate();
    }

    /** Returns what a seat knows, in the types of the rule set that this match is known to be of. */
    @SuppressWarnings("unchecked") // The cast of the rules checks it.
    public <M, V> Observation<M, V> observe(Seat seat, Class<? extends RuleSet<?, M, V>> type) {
        RuleSet<?, M, V> unused = type.cast(rules());
        return (Observation<M, V>) match.observe(seat);
    }

    /** Returns the whole record so far, with names and times. It is a secret until the match is over. */
    public Replay<Object, Object> replay() {
        List<Player> players = new ArrayList<>();
        for (Seat seat : seating.seats()) {
            Entrant entrant = seating.at(seat).orElse(Entrant.client("", false));
            players.add(new Player(seat, entrant.name(), entrant.isAi()));
        }
        return Replay.of(match)
                .withMatchId(id)
                .withPlayers(players)
                .withTimes(Arrays.stream(times, 0, match.length())
                        .mapToObj(Instant::ofEpochMilli)
                        .toList());
    }

    /** Returns the number of entries in the log. It can tell of secret moves, so clients do not get it. */
    public int length() {
        return match.length();
    }

    public long createdAt() {
        return createdAt;
    }

    public Optional<Long> endedAt() {
        return isOver() ? Optional.of(changedAt) : Optional.empty();
    }

    MatchConfig config() {
        return config;
    }

    int lines() {
        return lines;
    }

    /** Returns a number that grows with every change but the chat's and the rematch's. */
    int revision() {
        return lines - socialLines;
    }

    /** Keeps offers, joins and the like from growing the journal without end. */
    void requireRoomForRequests() {
        if (lines - entriesRegistered >= MOST_REQUEST_LINES) {
            throw RefusalCode.TOO_MANY_REQUESTS.because("this match has had too many messages, offers and guests");
        }
    }

    /** Returns whether a player can run out of time. In a lobby's match, none can on whom only bots wait. */
    boolean runsTimers() {
        return !timers.equals(Timers.NONE)
                && (!isLobby()
                        || seating.clients().stream()
                                        .filter(seat -> !departed().contains(seat))
                                        .count()
                                > 1);
    }

    /** Returns whether a step or a built-in bot's move is due. */
    boolean awaitsHost() {
        return needsStep()
                || acting().list().stream().anyMatch(seat -> seating.botAt(seat).isPresent());
    }

    int units() {
        units = units < 0 ? match.entityCount() : units;
        return units;
    }

    long draws() {
        return draws;
    }

    /** Returns when the match began, or while it waits, when it was created. */
    long begunAt() {
        return times[0];
    }

    long changedAt() {
        return changedAt;
    }

    long turnSince(Seat seat) {
        return Math.max(turnSince[seat.index()], begunAt());
    }

    /** Returns whether the match has made a change that no line was registered for. */
    boolean hasUnregisteredChange() {
        return match.length() != entriesRegistered;
    }

    boolean needsStep() {
        return hasBegun() && stopped == null && match.needsStep();
    }

    /** Returns the move that was made with an idempotency key. */
    Optional<Object> moveWithKey(long key) {
        for (int index = match.length() - 1; index > 0; index--) {
            if (keys[index] == key && match.log(index).get(0) instanceof Entry.Played<Object> played) {
                return Optional.of(played.move());
            }
        }
        return Optional.empty();
    }

    // The next three change the match and return a line, which must then be registered, or this game dropped.

    JournalLine play(Seat seat, Object move, long key) {
        JsonNode stored = readablyStored(move);
        match.play(seat, move);
        return new JournalLine.Played(seat, stored, lastEntry().draws(), key);
    }

    /** A line that cannot be read again would lose the whole match. */
    private JsonNode readablyStored(Object move) {
        JsonNode stored = StoredMoves.write(move, moveType);
        Object read = StoredMoves.read(Json.parse(stored.toString()), moveType);
        if (!Json.tagged(read).equals(Json.tagged(move))) {
            throw new BadInputException("the move " + stored + " cannot be stored as it is");
        }
        return stored;
    }

    JournalLine step() {
        match.step();
        return new JournalLine.Stepped(lastEntry().draws());
    }

    JournalLine leave(Seat seat, Exit exit) {
        int before = match.length();
        match.leave(seat, exit.departure());
        List<JournalLine.Left> entries = match.log(before).stream()
                .map(entry -> (Entry.Left<Object>) entry)
                .map(left -> new JournalLine.Left(
                        left.seat(),
                        left.departure(),
                        left.draws(),
                        left.seat() == seat ? Optional.of(exit) : exitOf(left.seat())))
                .toList();
        return entries.size() == 1 ? entries.get(0) : new JournalLine.LeftWithRedraws(entries);
    }

    /** Repeats a line from the database. */
    MatchChange applyStored(JournalLine.Timed timed) {
        if (timed.line() instanceof JournalLine.Played played) {
            Object move = StoredMoves.read(played.move(), moveType);
            match.apply(new Entry.Played<>(played.seat(), move, played.draws()));
        } else if (timed.line() instanceof JournalLine.Stepped stepped) {
            match.apply(new Entry.Stepped<>(stepped.draws()));
        } else if (timed.line() instanceof JournalLine.Left left) {
            applyDeparture(left);
        } else if (timed.line() instanceof JournalLine.LeftWithRedraws several) {
            several.entries().forEach(this::applyDeparture);
        }
        return register(timed);
    }

    private void applyDeparture(JournalLine.Left left) {
        match.apply(new Entry.Left<>(left.seat(), left.departure(), false, left.draws()));
    }

    /** Takes in a line that the match itself has already followed. */
    MatchChange register(JournalLine.Timed timed) {
        lines++;
        if (timed.line() instanceof JournalLine.Social social) {
            registerSocial(social);
            return new MatchChange(this, Optional.empty(), Optional.empty(), Optional.empty(), List.of());
        }
        units = -1;
        changedAt = timed.at();
        boolean hadBegun = hasBegun();
        Seat joiner = null;
        Seat unseated = null;
        Entry<Object> entry = null;
        if (timed.line() instanceof JournalLine.Joined joined) {
            seating.add(joined);
            joiner = joined.seat();
        } else if (timed.line() instanceof JournalLine.Unseated guest) {
            unseated = guest.seat();
            seating.remove(unseated);
            chat.forget(unseated);
        } else if (timed.line() instanceof JournalLine.Begun) {
            lobbyBegun = true;
        } else if (timed.line() instanceof JournalLine.Stopped stop) {
            stopped = stop;
        } else if (timed.line() instanceof JournalLine.LeftWithRedraws several) {
            entry = lastEntry();
            several.entries().forEach(this::registerEntry);
        } else {
            entry = lastEntry();
            registerEntry(timed.line());
        }
        times[0] = hasBegun() && !hadBegun ? changedAt : times[0];
        draws += entry == null ? 0 : entry.draws().size();
        for (Seat seat : seating.seats()) {
            if (!wereActing.contains(seat)) {
                turnSince[seat.index()] = changedAt;
            }
        }
        wereActing = acting();
        List<Event> events = List.of();
        if (hasBegun()) {
            events = List.copyOf(pendingEvents);
            pendingEvents.clear();
        }
        return new MatchChange(
                this, Optional.ofNullable(joiner), Optional.ofNullable(unseated), Optional.ofNullable(entry), events);
    }

    private void registerSocial(JournalLine.Social line) {
        socialLines++;
        if (line instanceof JournalLine.Said said) {
            chat.add(said);
        } else if (line instanceof JournalLine.ChatSet set) {
            chat.setOpen(set.seat(), set.open());
        } else if (line instanceof JournalLine.RematchAnswered answered) {
            rematch.add(answered);
        } else if (line instanceof JournalLine.Rematched rematched) {
            rematch.begin(rematched.id());
        }
    }

    private void registerEntry(JournalLine line) {
        int index = entriesRegistered++;
        if (index == times.length) {
            times = Arrays.copyOf(times, 2 * index);
            keys = Arrays.copyOf(keys, 2 * index);
        }
        // Servers' clocks differ a little, and a replay's times must not go back.
        times[index] = Math.max(changedAt, times[index - 1]);
        if (line instanceof JournalLine.Played played) {
            keys[index] = played.key();
            movesMade[played.seat().index()]++;
            turnSince[played.seat().index()] = changedAt;
        } else if (line instanceof JournalLine.Left left) {
            exits.put(left.seat(), left.exit().orElse(Exit.of(left.departure())));
        }
    }

    private Entry<Object> lastEntry() {
        return match.log(match.length() - 1).get(0);
    }
}
