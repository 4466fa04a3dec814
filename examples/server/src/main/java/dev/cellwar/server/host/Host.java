package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import io.prometheus.metrics.core.metrics.Counter;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hosts matches of any rule set: it seats players, runs timers and bots, stores each change and then tells
 * of it. Any server on the same database can use any match.
 */
public final class Host implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Host.class);
    private static final String CHANGED = "match";
    private static final int WORKERS = 16;

    /** Writes a protocol's own rows in the transaction that ends a match, and so exactly once. */
    @FunctionalInterface
    public interface EndHandler {
        void write(Transaction sql, HostedGame game) throws SQLException;
    }

    private final Settings settings;
    private final Database database;
    private final Registry<RuleSet<?, ?, ?>> ruleSets;
    private final Journal journal;
    private final MatchValidator validator;
    private final TimerRunner timerRunner;
    private final MatchCache cache = new MatchCache(this);
    private final BotRunner bots = new BotRunner(this);
    private final Workers workers = new Workers("host", WORKERS);
    private final Workers replayWriters = new Workers("archivists", 2);
    private final Workers clock = new Workers("clock", 2);
    private final Map<String, EndHandler> endHandlers = new ConcurrentHashMap<>();
    private final AtomicLong openMatches = new AtomicLong();
    private final Counter moves;

    public Host(Settings settings, Database database, Metrics metrics) {
        this.settings = settings;
        this.database = database;
        ruleSets = settings.ruleSets();
        journal = new Journal(database);
        validator = new MatchValidator(settings);
        timerRunner = new TimerRunner(this, journal);
        openMatches.set(journal.countOpen());
        moves = metrics.counter("moves_total", "Moves committed by this server");
        metrics.gauge("matches_open", "Matches waiting or being played, on all servers", openMatches::doubleValue);
        metrics.gauge("matches_in_memory", "Matches in this server's memory", cache::size);
    }

    /** Starts the timers, once every protocol has registered its ending. */
    public void start() {
        database.messageBus().subscribe(CHANGED, cache::refreshIfWatched);
        database.messageBus().onReconnect(cache::refreshAllWatched);
        clock.every(TimerRunner.TICK, timerRunner::tick);
        clock.every(TimerRunner.TICK, cache::sweep);
        if (database.isShared()) {
            workers.every(Duration.ofSeconds(1), () -> openMatches.set(journal.countOpen()));
        }
    }

    public Registry<RuleSet<?, ?, ?>> ruleSets() {
        return ruleSets;
    }

    /** Returns a rule set with options from a client, if they are valid and within the limits. */
    public RuleSet<?, ?, ?> rules(String id, JsonNode options) {
        RuleSet<?, ?, ?> usual = ruleSets.get(id);
        if (!options.isObject()) {
            throw new BadInputException("options: expected an object");
        }
        validator.checkOptions(options);
        return Options.with(usual, options);
    }

    /** Throws a {@link BadInputException} unless a player may have this name. */
    public void checkName(String name) {
        validator.checkName(name);
    }

    /** Sets what a protocol writes when one of its matches ends, on whichever server that happens. */
    public void onEnd(String protocol, EndHandler handler) {
        endHandlers.put(protocol, handler);
    }

    public CreatedMatch create(NewMatch match) {
        return database.write(prepare(match));
    }

    /** Creates a match that counts against a client's share of the open ones. */
    public CreatedMatch createFor(String client, NewMatch match) {
        String creator = Tokens.hash(client);
        int most = settings.limit(Limit.OPEN_MATCHES_PER_CLIENT);
        if (openMatches.get() >= most && journal.countOpenOf(creator) >= most) {
            throw RefusalCode.TOO_MANY_MATCHES.because("the limit for one client is " + most + " open matches");
        }
        Database.Work<Transaction, CreatedMatch> prepare = prepare(match);
        return database.write(sql -> {
            CreatedMatch created = prepare.run(sql);
            Journal.setCreator(sql, created.id(), creator);
            return created;
        });
    }

    /** Creates a match as part of a transaction, such as the one that takes its players off a queue. */
    public CreatedMatch create(Transaction sql, NewMatch match) throws SQLException {
        return prepare(match).run(sql);
    }

    private Database.Work<Transaction, CreatedMatch> prepare(NewMatch match) {
        validator.checkSeating(match);
        requireCapacity();
        List<JournalLine> lines = new ArrayList<>(List.of(HostedGame.drawSetUp(match.rules())));
        Map<Seat, String> tokens = new EnumMap<>(Seat.class);
        match.seated().forEach((seat, entrant) -> {
            if (entrant.bot().isEmpty()) {
                tokens.put(seat, Tokens.newToken());
            }
            lines.add(new JournalLine.Joined(
                    seat, entrant, Optional.ofNullable(tokens.get(seat)).map(Tokens::hash)));
        });
        CreatedMatch created = new CreatedMatch(Tokens.newId(), tokens);
        MatchConfig config = MatchConfig.of(match);
        long now = System.currentTimeMillis();
        boolean begun = match.seated().size() == match.rules().seats();
        return sql -> {
            Journal.create(sql, created.id(), config, lines, now, begun ? now : timerRunner.waitingEnds(now));
            sql.afterCommit(() -> {
                openMatches.incrementAndGet();
                if (begun) {
                    workers.execute(() -> run(created.id(), locked -> bots.scheduleMove(locked.cached())));
                }
            });
            return created;
        };
    }

    private void requireCapacity() {
        int most = settings.limit(Limit.OPEN_MATCHES);
        if (openMatches.get() >= most) {
            throw RefusalCode.TOO_MANY_MATCHES.because("the server is at its limit of " + most + " open matches");
        }
    }

    /**
     * Runs work on a match, which is up to date and used by no other thread meanwhile. If another server
     * changes the match first, the work's change throws and the work is run again from the top. So it
     * should make one change at most, do nothing before it that must not be repeated, and use no other match.
     *
     * @throws RefusedException with the code {@code NotFound} if there is no such match
     */
    public <T> T use(String id, Function<LockedMatch, T> work) {
        return useWithoutKeeping(id, locked -> {
            locked.cached().markActive();
            return work.apply(locked);
        });
    }

    /** Does as {@link #use} does, for work that returns nothing. */
    public void run(String id, Consumer<LockedMatch> work) {
        boolean unused = use(id, locked -> {
            work.accept(locked);
            return true;
        });
    }

    /** Returns the replay of a match, if it is over. */
    public Replay<?, ?> replay(String id) {
        return use(id, LockedMatch::finishedReplay);
    }

    /** Uses a match without keeping it in memory for that. */
    <T> T useWithoutKeeping(String id, Function<LockedMatch, T> work) {
        if (!Tokens.isId(id)) {
            throw unknown(id);
        }
        return cache.use(id, work);
    }

    static RefusedException unknown(String id) {
        return RefusalCode.NOT_FOUND.because("there is no match " + BadInputException.quote(id));
    }

    HostedGame open(String id, MatchConfig config, JournalLine.Timed first) {
        RuleSet<?, ?, ?> rules = ruleSets.get(config.rules());
        if (config.version() > rules.version()) {
            throw new BadInputException("it needs version " + config.version() + " of " + rules.id());
        }
        Timers timers = settings.timeout().map(config.timers()::allAt).orElse(config.timers());
        return new HostedGame(id, config, timers, Options.with(rules, config.options()), first);
    }

    /** Commits a game's newest line, and returns false if another server wrote that line first. */
    boolean store(HostedGame game, JournalLine.Timed timed) {
        String line = Journal.encode(timed.line());
        boolean stored = database.write(game.id(), sql -> {
            if (!Journal.append(sql, game.id(), game.lines() - 1, line, timed.at())) {
                return false;
            }
            if (game.isOver()) {
                Journal.end(sql, game.id(), timed.at(), timed.at() + TimerRunner.CLAIM_MILLIS);
                endHandlers
                        .getOrDefault(game.protocol(), (unusedSql, unusedGame) -> {})
                        .write(sql, game);
                sql.afterCommit(openMatches::decrementAndGet);
            } else if (timed.line() instanceof JournalLine.Joined && game.hasBegun()) {
                Journal.schedule(sql, game.id(), timed.at());
            }
            sql.publishToOthers(CHANGED, game.id());
            return true;
        });
        if (stored && timed.line() instanceof JournalLine.Played) {
            moves.inc();
        }
        return stored;
    }

    void afterChange(CachedMatch cached) {
        if (cached.game().isOver()) {
            saveReplay(cached.game());
        } else if (new LockedMatch(this, cached).reasonToStop().isPresent()) {
            cached.stopAtLimit();
        } else {
            bots.scheduleMove(cached);
        }
    }

    /** Saves a finished match's replay. Until that is done the match stays due, so a crash only delays it. */
    void saveReplay(HostedGame game) {
        Optional<Replay<?, ?>> played = game.hasBegun() ? Optional.of(game.replay()) : Optional.empty();
        String id = game.id();
        replayWriters.execute(() -> {
            try {
                if (played.isPresent()) {
                    played.get().save(settings.data().resolve("replays").resolve(id + ".cwreplay"));
                }
            } catch (IOException | BadInputException e) {
                LOG.warn("the replay of match {} is in the database only: {}", id, e.toString());
            }
            journal.unschedule(id);
        });
    }

    Settings settings() {
        return settings;
    }

    Database database() {
        return database;
    }

    Journal journal() {
        return journal;
    }

    TimerRunner timerRunner() {
        return timerRunner;
    }

    BotRunner bots() {
        return bots;
    }

    Workers workers() {
        return workers;
    }

    /** Stops the timers, so that nobody is put out while the server stops answering. */
    public void stopTimers() {
        clock.close();
    }

    @Override
    public void close() {
        stopTimers();
        bots.close();
        workers.close();
        replayWriters.close();
    }
}
