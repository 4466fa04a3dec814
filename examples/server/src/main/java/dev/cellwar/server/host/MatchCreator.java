package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Sql;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Creates matches, within the limits on their options, their players and their number. */
public final class MatchCreator {
    /** Options with more values than this are dear to build. */
    private static final int SMALL_OPTIONS = 256;

    /** Matches that a commit may be creating, which the count of open ones does not have yet. */
    private static final int UNCOUNTED = 1_000;

    private final Host host;
    private final MatchStore store;
    private final MatchValidator validator;

    MatchCreator(Host host, MatchStore store, MatchValidator validator) {
        this.host = host;
        this.store = store;
        this.validator = validator;
    }

    /** Returns a rule set with options from a client, if they are valid and within the limits. */
    public RuleSet<?, ?, ?> rules(String id, JsonNode options) {
        RuleSet<?, ?, ?> usual = host.ruleSets().get(id);
        if (!options.isObject()) {
            throw new BadInputException("options: expected an object");
        }
        validator.checkOptions(options);
        return host.sizes().configure(usual, options);
    }

    /** Creates a match that counts against a client's share of the open ones, from the rules under its options. */
    public CompletableFuture<CreatedMatch> createFor(
            String client, String rulesId, JsonNode options, Function<RuleSet<?, ?, ?>, NewMatch> match) {
        String creator = Tokens.hash(client);
        Job<CreatedMatch> job = host.plugins().job(() -> "a new match is refused", () -> {
            host.plugins().requireSound(host.ruleSets().get(rulesId));
            Database.Work<Transaction, CreatedMatch> creation =
                    prepare(match.apply(rules(rulesId, options)), Optional.of(creator));
            return host.database().write(sql -> {
                requireShare(sql, creator);
                return creation.run(sql);
            });
        });
        return host.plugins()
                .pool(Json.size(options, SMALL_OPTIONS) > SMALL_OPTIONS)
                .submit(job);
    }

    /** Refuses a client, given as the {@link Tokens#hash} of its address, that has its share of open matches. */
    public void requireShare(Sql sql, String creator) throws SQLException {
        int most = host.settings().limit(Limit.OPEN_MATCHES_PER_CLIENT);
        if (store.openMatches() + UNCOUNTED >= most && Journal.countOpenOf(sql, creator) >= most) {
            throw RefusalCode.TOO_MANY_MATCHES.because("the limit for one client is " + most + " open matches");
        }
    }

    /**
     * Creates a match of a built-in rule set as part of a transaction, such as the one that takes its players off a
     * queue. It counts against the share of its creator, if it has one.
     */
    public CreatedMatch create(Transaction sql, NewMatch match, Optional<String> creator) throws SQLException {
        return prepare(match, creator).run(sql);
    }

    private void checkSize(Match<?, ?> match) {
        host.sizes().checkUnits(match.entityCount());
        Object view;
        try {
            view = match.reveal();
        } catch (PluginException e) {
            // Whoever asks for a view is told of this.
            return;
        }
        host.sizes().checkView(view);
    }

    private Database.Work<Transaction, CreatedMatch> prepare(NewMatch match, Optional<String> creator) {
        List<JournalLine> joins = new ArrayList<>();
        Map<Seat, String> tokens = new EnumMap<>(Seat.class);
        match.seated().forEach((seat, entrant) -> {
            if (entrant.bot().isEmpty()) {
                tokens.put(seat, Tokens.newToken());
            }
            joins.add(new JournalLine.Joined(
                    seat, entrant, Optional.ofNullable(tokens.get(seat)).map(Tokens::hash)));
        });
        CreatedMatch created = new CreatedMatch(Tokens.newId(), tokens);
        Database.Work<Transaction, ?> creation = prepare(created.id(), match, joins, creator);
        return sql -> {
            Object unused = creation.run(sql);
            return created;
        };
    }

    /** Checks and sets up a match whose journal goes on with these lines, and returns the work that stores it. */
    Database.Work<Transaction, ?> prepare(String id, NewMatch match, List<JournalLine> next, Optional<String> creator) {
        host.plugins().requireSound(match.rules());
        host.plugins().enter(match.rules());
        validator.checkSeating(match);
        requireCapacity();
        List<JournalLine> lines = new ArrayList<>(List.of(HostedGame.drawSetUp(match.rules(), this::checkSize)));
        lines.addAll(next);
        MatchConfig config = MatchConfig.of(match);
        long now = System.currentTimeMillis();
        boolean begun = !match.lobby() && match.seated().size() == match.rules().seats();
        return sql -> {
            long wakeAt = begun ? now : host.timerRunner().waitingEnds(now, match.lobby());
            Journal.create(sql, id, config, lines, now, wakeAt);
            if (creator.isPresent()) {
                Journal.setCreator(sql, id, creator.get());
            }
            sql.afterCommit(() -> {
                store.countCreated();
                if (begun) {
                    CompletableFuture<?> unused = host.submit(id, locked -> {
                        host.bots().scheduleMove(locked.cached());
                        return true;
                    });
                }
            });
            return true;
        };
    }

    private void requireCapacity() {
        int most = host.settings().limit(Limit.OPEN_MATCHES);
        if (store.openMatches() >= most) {
            throw RefusalCode.TOO_MANY_MATCHES.because("the server is at its limit of " + most + " open matches");
        }
    }
}
