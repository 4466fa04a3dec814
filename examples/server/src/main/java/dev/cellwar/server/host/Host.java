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
    public interface Ending {
        void write(Transaction sql, Game game) throws SQLException;
    }

    private final Settings settings;
    private final Database database;
    private final Registry<RuleSet<?, ?, ?>> ruleSets;
    private final Journal journal;
    private final Admission admission;
    private final Timekeeper timekeeper;
    private final Residents residents = new Residents(this);
    private final BotRunner bots = new BotRunner(this);
    private final Workers workers = new Workers("host", WORKERS);
    private final Workers archivists = new Workers("archivists", 2);
    private final Workers clock = new Workers("clock", 2);
    private final Map<String, Ending> endings = new ConcurrentHashMap<>();
    private final AtomicLong openMatches = new AtomicLong();
    private final Counter moves;

    public Host(Settings settings, Database database, Metrics metrics) {
        this.settings = settings;
        this.database = database;
        ruleSets = settings.ruleSets();
        journal = new Journal(database);
        admission = new Admission(settings);
        timekeeper = new Timekeeper(this, journal);
        openMatches.set(journal.countOpen());
        moves = metrics.counter("moves_total", "Moves committed by this server");
        metrics.gauge("matches_open", "Matches waiting or being played, on all servers", openMatches::doubleValue);
        metrics.gauge("matches_in_memory", "Matches in this server's memory", residents::size);
    }

    /** Starts the timers, once every protocol has registered its ending. */
    public void start() {
        database.channels().subscribe(CHANGED, residents::nudge);
        database.channels().afterGap(residents::nudgeAll);
        clock.every(Timekeeper.TICK, timekeeper::tick);
        clock.every(Timekeeper.TICK, residents::sweep);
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
        admission.checkOptions(options);
        return Options.with(usual, options);
    }

    /** Throws a {@link BadInputException} unless a player may have this name. */
    public void checkName(String name) {
        admission.checkName(name);
    }

    /** Sets what a protocol writes when one of its matches ends, on whichever server that happens. */
    public void onEnd(String protocol, Ending ending) {
        endings.put(protocol, ending);
    }

    public Created create(NewMatch match) {
        return database.write(draft(match));
    }

    /** Creates a match that counts against a client's share of the open ones. */
    public Created createFor(String client, NewMatch match) {
        String creator = Tokens.hash(client);
        int most = settings.limit(Limit.OPEN_MATCHES_PER_CLIENT);
        if (openMatches.get() >= most && journal.countOpenOf(creator) >= most) {
            throw Denial.TOO_MANY_MATCHES.because("the limit for one client is " + most + " open matches");
        }
        Database.Work<Transaction, Created> draft = draft(match);
        return database.write(sql -> {
            Created created = draft.run(sql);
            Journal.setCreator(sql, created.id(), creator);
            return created;
        });
    }

    /** Creates a match as part of a transaction, such as the one that takes its players off a queue. */
    public Created create(Transaction sql, NewMatch match) throws SQLException {
        return draft(match).run(sql);
    }

    private Database.Work<Transaction, Created> draft(NewMatch match) {
        admission.checkSeating(match);
        requireRoom();
        List<Line> lines = new ArrayList<>(List.of(Game.deal(match.rules())));
        Map<Seat, String> tokens = new EnumMap<>(Seat.class);
        match.seated().forEach((seat, entrant) -> {
            if (entrant.bot().isEmpty()) {
                tokens.put(seat, Tokens.newToken());
            }
            lines.add(new Line.Joined(
                    seat, entrant, Optional.ofNullable(tokens.get(seat)).map(Tokens::hash)));
        });
        Created created = new Created(Tokens.newId(), tokens);
        Terms terms = Terms.of(match);
        long now = System.currentTimeMillis();
        boolean begun = match.seated().size() == match.rules().seats();
        return sql -> {
            Journal.create(sql, created.id(), terms, lines, now, begun ? now : timekeeper.waitingEnds(now));
            sql.afterCommit(() -> {
                openMatches.incrementAndGet();
                if (begun) {
                    workers.execute(() -> run(created.id(), table -> bots.prompt(table.resident())));
                }
            });
            return created;
        };
    }

    private void requireRoom() {
        int most = settings.limit(Limit.OPEN_MATCHES);
        if (openMatches.get() >= most) {
            throw Denial.TOO_MANY_MATCHES.because("the server is at its limit of " + most + " open matches");
        }
    }

    /**
     * Runs work on a match, which is up to date and used by no other thread meanwhile. If another server
     * changes the match first, the work's change throws and the work is run again from the top. So it
     * should make one change at most, do nothing before it that must not be repeated, and use no other match.
     *
     * @throws RefusedException with the code {@code NotFound} if there is no such match
     */
    public <T> T use(String id, Function<Table, T> work) {
        return visit(id, table -> {
            table.resident().touch();
            return work.apply(table);
        });
    }

    /** Does as {@link #use} does, for work that returns nothing. */
    public void run(String id, Consumer<Table> work) {
        boolean unused = use(id, table -> {
            work.accept(table);
            return true;
        });
    }

    /** Returns the replay of a match, if it is over. */
    public Replay<?, ?> replay(String id) {
        return use(id, Table::finishedReplay);
    }

    /** Uses a match without keeping it in memory for that. */
    <T> T visit(String id, Function<Table, T> work) {
        if (!Tokens.isId(id)) {
            throw unknown(id);
        }
        return residents.use(id, work);
    }

    static RefusedException unknown(String id) {
        return Denial.NOT_FOUND.because("there is no match " + BadInputException.quote(id));
    }

    Game open(String id, Terms terms, Line.Dated first) {
        RuleSet<?, ?, ?> rules = ruleSets.get(terms.rules());
        if (terms.version() > rules.version()) {
            throw new BadInputException("it needs version " + terms.version() + " of " + rules.id());
        }
        Timers timers = settings.timeout().map(terms.timers()::allAt).orElse(terms.timers());
        return new Game(id, terms, timers, Options.with(rules, terms.options()), first);
    }

    /** Commits a game's newest line, and returns false if another server wrote that line first. */
    boolean store(Game game, Line.Dated dated) {
        String line = Journal.encode(dated.line());
        boolean stored = database.write(game.id(), sql -> {
            if (!Journal.append(sql, game.id(), game.lines() - 1, line, dated.at())) {
                return false;
            }
            if (game.isOver()) {
                Journal.end(sql, game.id(), dated.at(), dated.at() + Timekeeper.CLAIM_MILLIS);
                endings.getOrDefault(game.protocol(), (unusedSql, unusedGame) -> {})
                        .write(sql, game);
                sql.afterCommit(openMatches::decrementAndGet);
            } else if (dated.line() instanceof Line.Joined && game.hasBegun()) {
                Journal.wake(sql, game.id(), dated.at());
            }
            sql.publishToOthers(CHANGED, game.id());
            return true;
        });
        if (stored && dated.line() instanceof Line.Played) {
            moves.inc();
        }
        return stored;
    }

    void afterChange(Resident resident) {
        if (resident.game().isOver()) {
            archive(resident.game());
        } else if (new Table(this, resident).reasonToStop().isPresent()) {
            resident.stopAtLimit();
        } else {
            bots.prompt(resident);
        }
    }

    /** Saves a finished match's replay. Until that is done the match stays due, so a crash only delays it. */
    void archive(Game game) {
        Optional<Replay<?, ?>> played = game.hasBegun() ? Optional.of(game.replay()) : Optional.empty();
        String id = game.id();
        archivists.execute(() -> {
            try {
                if (played.isPresent()) {
                    played.get().save(settings.data().resolve("replays").resolve(id + ".cwreplay"));
                }
            } catch (IOException | BadInputException e) {
                LOG.warn("the replay of match {} is in the database only: {}", id, e.toString());
            }
            journal.retire(id);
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

    Timekeeper timekeeper() {
        return timekeeper;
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
        archivists.close();
    }
}
