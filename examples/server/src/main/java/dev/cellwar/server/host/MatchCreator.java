package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Creates matches, within the limits on their options, their players and their number. */
public final class MatchCreator {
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
        return Options.with(usual, options);
    }

    /** Creates a match that counts against a client's share of the open ones. */
    public CreatedMatch createFor(String client, NewMatch match) {
        String creator = Tokens.hash(client);
        int most = host.settings().limit(Limit.OPEN_MATCHES_PER_CLIENT);
        if (store.openMatches() >= most && host.journal().countOpenOf(creator) >= most) {
            throw RefusalCode.TOO_MANY_MATCHES.because("the limit for one client is " + most + " open matches");
        }
        Database.Work<Transaction, CreatedMatch> creation = prepare(match);
        return host.database().write(sql -> {
            CreatedMatch created = creation.run(sql);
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
            Journal.create(
                    sql,
                    created.id(),
                    config,
                    lines,
                    now,
                    begun ? now : host.timerRunner().waitingEnds(now));
            sql.afterCommit(() -> {
                store.countCreated();
                if (begun) {
                    host.workers()
                            .execute(() ->
                                    host.run(created.id(), locked -> host.bots().scheduleMove(locked.cached())));
                }
            });
            return created;
        };
    }

    private void requireCapacity() {
        int most = host.settings().limit(Limit.OPEN_MATCHES);
        if (store.openMatches() >= most) {
            throw RefusalCode.TOO_MANY_MATCHES.because("the server is at its limit of " + most + " open matches");
        }
    }
}
