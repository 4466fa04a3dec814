package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Lends matches of any rule set to the protocols, and starts and stops the parts that run them. Any server on
 * the same database can use any match.
 */
public final class Host implements AutoCloseable {
    private static final int WORKERS = 16;

    private final Settings settings;
    private final Database database;
    private final Registry<RuleSet<?, ?, ?>> ruleSets;
    private final Journal journal;
    private final MatchValidator validator;
    private final TimerRunner timerRunner;
    private final MatchStore store;
    private final MatchCreator creator;
    private final MatchCache cache = new MatchCache(this);
    private final BotRunner bots = new BotRunner(this);
    private final Workers workers = new Workers("host", WORKERS);
    private final Workers clock = new Workers("clock", 2);

    public Host(Settings settings, Database database, Metrics metrics) {
        this.settings = settings;
        this.database = database;
        ruleSets = settings.ruleSets();
        journal = new Journal(database);
        validator = new MatchValidator(settings);
        timerRunner = new TimerRunner(this, journal);
        store = new MatchStore(settings, ruleSets, database, journal, metrics);
        creator = new MatchCreator(this, store, validator);
        metrics.gauge("matches_in_memory", "Matches in this server's memory", cache::size);
    }

    /** Starts the timers, once every protocol has registered its end handler. */
    public void start() {
        database.messageBus().subscribe(MatchStore.CHANGED, cache::refreshIfWatched);
        database.messageBus().onReconnect(cache::refreshAllWatched);
        clock.every(TimerRunner.TICK, timerRunner::tick);
        clock.every(TimerRunner.TICK, cache::sweep);
        if (database.isShared()) {
            workers.every(Duration.ofSeconds(1), store::recountOpen);
        }
    }

    public Registry<RuleSet<?, ?, ?>> ruleSets() {
        return ruleSets;
    }

    public MatchCreator creator() {
        return creator;
    }

    /** Throws a {@link BadInputException} unless a player may have this name. */
    public void checkName(String name) {
        validator.checkName(name);
    }

    /** Sets what a protocol writes when one of its matches ends, on whichever server that happens. */
    public void onEnd(String protocol, EndHandler handler) {
        store.onEnd(protocol, handler);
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

    Settings settings() {
        return settings;
    }

    Database database() {
        return database;
    }

    Journal journal() {
        return journal;
    }

    MatchStore store() {
        return store;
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
        store.close();
    }
}
