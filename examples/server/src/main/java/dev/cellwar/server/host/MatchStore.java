package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.files.AtomicFiles;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.OverrunException;
import dev.cellwar.server.operations.SupervisedPool;
import dev.cellwar.server.operations.Supervisor;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import io.prometheus.metrics.core.metrics.Counter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens stored matches, commits their changes with all that follows from them, and saves their replays. */
final class MatchStore {
    /** The topic on which other servers hear the id of a changed match. */
    static final String CHANGED = "match";

    private static final Logger LOG = LoggerFactory.getLogger(MatchStore.class);

    private final Settings settings;
    private final Registry<RuleSet<?, ?, ?>> ruleSets;
    private final Database database;
    private final Journal journal;
    private final Plugins plugins;
    private final SupervisedPool replayWriters;
    private final Map<String, ProtocolHooks> hooks = new ConcurrentHashMap<>();
    private final AtomicLong openMatches = new AtomicLong();
    private final Counter moves;

    MatchStore(
            Settings settings,
            Registry<RuleSet<?, ?, ?>> ruleSets,
            Database database,
            Journal journal,
            Plugins plugins,
            Metrics metrics) {
        this.plugins = plugins;
        replayWriters = plugins.supervisor().pool("replay-writers", 2, Supervisor.ENDLESS, null);
        this.settings = settings;
        this.ruleSets = ruleSets;
        this.database = database;
        this.journal = journal;
        recountOpen();
        moves = metrics.counter("moves_total", "Moves committed by this server");
        metrics.gauge("matches_open", "Matches waiting or being played, on all servers", openMatches::doubleValue);
    }

    void addHooks(String protocol, ProtocolHooks added) {
        hooks.put(protocol, added);
    }

    ProtocolHooks hooks(HostedGame game) {
        return hooks.getOrDefault(game.protocol(), (unusedSql, unusedGame) -> {});
    }

    boolean hasHooks(String protocol) {
        return hooks.containsKey(protocol);
    }

    /** Returns the number of open matches, in which other servers' count as of the last {@link #recountOpen}. */
    long openMatches() {
        return openMatches.get();
    }

    void countCreated() {
        openMatches.incrementAndGet();
    }

    void recountOpen() {
        openMatches.set(journal.countOpen());
    }

    /** Returns a stored match as it was at its first line. */
    HostedGame open(String id, MatchConfig config, JournalLine.Timed first) {
        RuleSet<?, ?, ?> rules = ruleSets.get(config.rules());
        if (config.version() > rules.version()) {
            throw new BadInputException("it needs version " + config.version() + " of " + rules.id());
        }
        Timers timers = settings.timeout().map(config.timers()::allAt).orElse(config.timers());
        return new HostedGame(id, config, timers, Options.with(rules, config.options()), first);
    }

    /** Commits a game's newest line with some other work, and returns false if another server wrote that line first. */
    boolean commit(HostedGame game, JournalLine.Timed timed, Database.Work<Transaction, ?> other) {
        String line = Journal.encode(timed.line());
        boolean stored = database.write(game.id(), sql -> {
            if (!Journal.append(sql, game.id(), game.lines() - 1, line, timed.at())) {
                return false;
            }
            Object unused = other.run(sql);
            if (timed.line() instanceof JournalLine.Social) {
                hooks(game).socialChange(sql, game);
            } else if (game.isOver()) {
                Journal.end(sql, game.id(), timed.at(), timed.at() + TimerRunner.CLAIM_MILLIS);
                hooks(game).ended(sql, game);
                sql.afterCommit(openMatches::decrementAndGet);
            } else if (game.hasBegun()
                    && (timed.line() instanceof JournalLine.Joined || timed.line() instanceof JournalLine.Begun)) {
                Journal.schedule(sql, game.id(), timed.at());
            } else if (game.awaitsHost()) {
                // Nothing else would wake it in time, if this server died before its bot moved.
                Journal.scheduleBy(sql, game.id(), timed.at() + TimerRunner.TAKEOVER_MILLIS);
            }
            sql.publishToOthers(CHANGED, game.id());
            return true;
        });
        if (stored && timed.line() instanceof JournalLine.Played) {
            moves.inc();
        }
        return stored;
    }

    /** Ends a match without its rules or hooks, and returns false if it was over already. */
    boolean stopUnopened(String id, JournalLine.Stopped stop) {
        String line = Journal.encode(stop);
        long now = System.currentTimeMillis();
        return database.write(id, sql -> {
            for (int next = Journal.nextLineIfOpen(sql, id); next > 0; next = Journal.nextLineIfOpen(sql, id)) {
                if (Journal.append(sql, id, next, line, now)) {
                    Journal.end(sql, id, now, now);
                    sql.afterCommit(openMatches::decrementAndGet);
                    sql.publishToOthers(CHANGED, id);
                    return true;
                }
            }
            return false;
        });
    }

    /** Saves a finished match's replay. Until that is done the match stays due, so a crash only delays it. */
    void saveReplay(HostedGame game) {
        String id = game.id();
        if (!game.hasBegun()) {
            journal.unschedule(id);
            return;
        }
        Replay<?, ?> replay = game.replay();
        String consequence = "the replay of match " + id + " is in the database only";
        CompletableFuture<?> unused = replayWriters
                .submit(plugins.job(() -> consequence, () -> {
                    plugins.enter(replay.rules());
                    byte[] file = replay.toBytes(Replay.Format.MESSAGE_PACK);
                    return Job.untimed(() -> write(id, file));
                }))
                .whenComplete((saved, failure) -> {
                    if (failure instanceof CancellationException) {
                        return;
                    }
                    if (failure != null && !(failure instanceof OverrunException)) {
                        LOG.warn("{}: {}", consequence, failure.toString());
                    }
                    journal.unschedule(id);
                });
    }

    private Path write(String id, byte[] replay) {
        Path file = settings.data().resolve("replays").resolve(id + ".cwreplay");
        try {
            AtomicFiles.write(file, replay);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
