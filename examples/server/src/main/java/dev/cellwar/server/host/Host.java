package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.server.operations.Futures;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Lends matches of any rule set to the protocols, and starts and stops the parts that run them. Any server on
 * the same database can use any match.
 */
public final class Host implements AutoCloseable {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final Settings settings;
    private final Database database;
    private final Registry<RuleSet<?, ?, ?>> ruleSets;
    private final Journal journal;
    private final MatchValidator validator;
    private final Plugins plugins;
    private final SizeLimits sizes;
    private final TimerRunner timerRunner;
    private final MatchStore store;
    private final MatchCreator creator;
    private final MatchCache cache;
    private final SetAsideMatches setAside;
    private final BotRunner bots;
    private final PresenceRunner presence = new PresenceRunner(this);
    private final Health health = new Health(this);

    /** A thread for each periodic task, so that one that waits for the database holds up no other. */
    private final Workers clock = new Workers("clock", 5);

    public Host(Settings settings, Database database, Metrics metrics) {
        this.settings = settings;
        this.database = database;
        ruleSets = settings.ruleSets();
        journal = new Journal(database);
        validator = new MatchValidator(settings);
        plugins = new Plugins(settings, metrics);
        sizes = new SizeLimits(settings, plugins);
        timerRunner = new TimerRunner(this, journal, metrics);
        store = new MatchStore(settings, ruleSets, database, journal, plugins, metrics);
        creator = new MatchCreator(this, store, validator);
        cache = new MatchCache(this, settings, metrics);
        setAside = new SetAsideMatches(this, metrics);
        bots = new BotRunner(this, plugins.supervisor(), metrics);
    }

    /** Starts the timers, once every protocol has registered its hooks and the server listens. */
    public void start() {
        plugins.supervisor().start();
        setAside.refresh();
        database.messageBus().subscribe(MatchStore.CHANGED, cache::refresh);
        database.messageBus().subscribe(SetAsideMatches.CHANGED, id -> clock.execute(setAside::refresh));
        database.messageBus().onReconnect(cache::refreshAll);
        clock.every(TimerRunner.TICK, timerRunner::tick);
        clock.every(TimerRunner.TICK, cache::sweep);
        presence.subscribe();
        clock.every(PresenceRunner.TICK, presence::tick);
        clock.every(SECOND, () -> {
            setAside.storeAll();
            if (database.isShared()) {
                presence.announce();
                store.recountOpen();
                setAside.refresh();
            }
        });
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

    public void addHooks(String protocol, ProtocolHooks hooks) {
        store.addHooks(protocol, hooks);
    }

    /**
     * Runs work on a match, which is up to date and used by no other thread meanwhile. If another server
     * changes the match first, the work's change throws and the work is run again from the top. So it
     * should make one change at most, do nothing before it that must not be repeated, and use no other match.
     *
     * <p>The result always comes: it is {@code NotFound} if there is no such match, {@code Unavailable} if the match
     * stays busy for too long, and {@code SetAside} if its rules overrun. What depends on it must wait for no match.
     */
    public <T> CompletableFuture<T> submit(String id, Function<LockedMatch, T> work) {
        if (!Tokens.isId(id)) {
            return CompletableFuture.failedFuture(unknown(id));
        }
        return cache.submit(id, locked -> {
            locked.cached().markActive();
            return work.apply(locked);
        });
    }

    /** Does as {@link #submit} does, and waits for the result. It is not for a thread that serves HTTP. */
    public <T> T use(String id, Function<LockedMatch, T> work) {
        return Futures.await(submit(id, work));
    }

    /** Does as {@link #use} does, for work that returns nothing. */
    public void run(String id, Consumer<LockedMatch> work) {
        boolean unused = use(id, locked -> {
            work.accept(locked);
            return true;
        });
    }

    /** Fails with a refusal that says what is wrong, if the server is ill. */
    public CompletableFuture<Void> checkHealth() {
        return health.check();
    }

    /** Returns the time before which no timer counts: the last start of a server, or return of the database. */
    public long timersSince() {
        return timerRunner.timersSince();
    }

    public MatchControl control() {
        return new MatchControl(this);
    }

    public Plugins plugins() {
        return plugins;
    }

    public SizeLimits sizes() {
        return sizes;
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

    MatchCache cache() {
        return cache;
    }

    SetAsideMatches setAside() {
        return setAside;
    }

    /** Stops the timers, so that nobody is put out while the server stops answering. */
    public void stopTimers() {
        clock.close();
    }

    @Override
    public void close() {
        stopTimers();
        plugins.close();
        bots.close();
    }
}
