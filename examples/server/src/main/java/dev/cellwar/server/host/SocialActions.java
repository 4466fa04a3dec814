package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Chat and rematches, in a match that is in use. Each change is committed and told before its method returns. */
public final class SocialActions {
    private final Host host;
    private final CachedMatch cached;

    SocialActions(Host host, CachedMatch cached) {
        this.host = host;
        this.cached = cached;
    }

    public void say(Seat seat, String text) {
        commit(cached.game().chat().say(seat, text, host.settings().limit(Limit.CHAT_LENGTH)));
    }

    public void setChatOpen(Seat seat, boolean open) {
        if (cached.game().chat().closedBy().contains(seat) == open) {
            commit(new JournalLine.ChatSet(seat, open));
        }
    }

    /**
     * Answers a rematch, and creates it once all have accepted. Answering again changes nothing.
     *
     * @param creator the hash of the address whose share of open matches the rematch counts against
     */
    public void answerRematch(Seat seat, Rematch.Answer answer, Rematch.Claim claim, Optional<String> creator) {
        HostedGame game = cached.game();
        if (!game.isOver()) {
            throw RefusalCode.NOT_OVER.because("a rematch is offered when the match is over");
        }
        if (!game.hasBegun()) {
            throw RefusalCode.NO_REMATCH.because("a match that was called off has no rematch");
        }
        Rematch rematch = game.rematch();
        if (rematch.matchId().isPresent()) {
            return;
        }
        Function<Seat, Rematch.Claim> claims = each -> each == seat ? claim : rematch.claimOf(each);
        Seats clients = Seats.fromJson(game.seating().clients());
        Seats tokenless = clients.where(each -> claims.apply(each).tokenHash().isEmpty());
        if (answer == Rematch.Answer.ACCEPT
                && rematch.accepted().with(seat).containsAll(clients)
                && (tokenless.isEmpty() || areAllThere(game, clients.minus(tokenless), tokenless))) {
            createRematch(game, claims, tokenless, creator);
        } else if (rematch.isNews(seat, answer)) {
            // A protocol knows of its own answers already.
            Seats dropped = answer == Rematch.Answer.ACCEPT || claim.tokenHash().isEmpty()
                    ? Seats.NONE
                    : answer == Rematch.Answer.DECLINE ? clients : Seats.of(seat);
            game.requireRoomForRequests();
            cached.commit(new JournalLine.RematchAnswered(seat, answer, claim), sql -> {
                host.store().hooks(game).offersDropped(sql, game, dropped);
                return true;
            });
        }
    }

    /** A rematch that is no lobby begins at once, and whoever is away would lose it unseen. */
    private boolean areAllThere(HostedGame game, Seats withTokens, Seats tokenless) {
        return cached.presence.present(System.currentTimeMillis()).containsAll(withTokens)
                && host.store().hooks(game).areReadyForRematch(game, tokenless);
    }

    /** Whoever made the offer may have gone since, so the rematch is a lobby, if all have tokens to enter one. */
    private void createRematch(
            HostedGame game, Function<Seat, Rematch.Claim> claims, Seats tokenless, Optional<String> creator) {
        boolean lobby = tokenless.isEmpty();
        UnaryOperator<Seat> newSeat = seat -> Rematch.newSeat(seat, game.rules().seats());
        Map<Seat, Entrant> seated = new EnumMap<>(Seat.class);
        List<JournalLine> lines = new ArrayList<>();
        for (Seat seat : game.seating().seats()) {
            Rematch.Claim claim = claims.apply(seat);
            Entrant before = game.seating().at(seat).orElseThrow();
            Entrant entrant = new Entrant(claim.name().orElse(before.name()), before.isAi(), before.bot());
            seated.put(newSeat.apply(seat), entrant);
            lines.add(new JournalLine.Joined(newSeat.apply(seat), entrant, claim.tokenHash()));
        }
        // In a protocol of its own, each match begins with the chat open.
        lines.addAll(game.chat().carryOver(newSeat, tokenless));
        NewMatch terms = new NewMatch(
                game.rules(),
                lobby ? NewMatch.OPEN : game.protocol(),
                game.config().timers(),
                seated,
                Map.of(),
                lobby,
                game.isWatchable());
        String id = Tokens.newId();
        Database.Work<Transaction, ?> creation = host.creator().prepare(id, terms, lines, creator);
        cached.commit(new JournalLine.Rematched(id), sql -> {
            if (creator.isPresent()) {
                host.creator().requireShare(sql, creator.get());
            }
            if (!lobby) {
                host.store().hooks(game).rematched(sql, game, id);
            }
            return creation.run(sql);
        });
    }

    private void commit(JournalLine.Social line) {
        cached.game().requireRoomForRequests();
        cached.commit(line);
    }
}
