package dev.cellwar.server.arena;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.web.Services;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What can be done with one game of a series, which is a match of the host's. */
final class ArenaGames {
    static final String PROTOCOL = "arena";

    private record Attempt(JsonNode reply, Optional<RefusedAction> refused) {}

    private final Host host;
    private final Database database;
    private final int loggedRefusals;

    ArenaGames(Services services) {
        host = services.host();
        database = services.database();
        loggedRefusals = services.settings().limit(Limit.LOGGED_REFUSALS);
    }

    /** Returns the key in a match's metadata of the player in a seat. */
    static String playerKey(Seat seat) {
        return "player_" + seat.number();
    }

    CompletableFuture<JsonNode> state(String id, long player) {
        return use(
                id,
                locked -> StateReply.of(locked.game(), seatOf(player, locked.game()))
                        .withoutAction());
    }

    CompletableFuture<JsonNode> act(String id, long player, Action action) {
        return use(id, locked -> attempt(locked, seatOf(player, locked.game()), action))
                .thenApply(attempt -> {
                    // The match is free again, so a flood of refusals does not hold up the opponent.
                    attempt.refused()
                            .ifPresent(refused -> database.write(id, sql -> refused.store(sql, id, loggedRefusals)));
                    return attempt.reply();
                });
    }

    CompletableFuture<GameLog> log(String id) {
        return use(id, locked -> {
            if (!locked.game().isOver()) {
                throw RefusalCode.NOT_OVER.because("the log opens when the game is over");
            }
            return database.read(GameLog.Source.of(locked.game())::withRefusals);
        });
    }

    private static Attempt attempt(LockedMatch locked, Seat seat, Action action) {
        try {
            locked.play(seat, action.move());
            return new Attempt(StateReply.of(locked.game(), seat).accepted(), Optional.empty());
        } catch (BadInputException e) {
            StateReply state = StateReply.of(locked.game(), seat);
            RefusedAction refused = new RefusedAction(
                    state.gameState().numberOfMoves(), seat, action, e.getMessage(), System.currentTimeMillis());
            return new Attempt(
                    state.refused(e.getMessage()), locked.game().isOver() ? Optional.empty() : Optional.of(refused));
        }
    }

    private <T> CompletableFuture<T> use(String id, Function<LockedMatch, T> work) {
        return host.submit(id, locked -> {
            if (!locked.game().protocol().equals(PROTOCOL)) {
                throw RefusalCode.NOT_FOUND.because(
                        "the match " + BadInputException.quote(id) + " is not in the arena");
            }
            return work.apply(locked);
        });
    }

    private static Seat seatOf(long player, HostedGame game) {
        return Series.SEATS.stream()
                .filter(seat -> game.metadata(playerKey(seat)).equals(Optional.of(Long.toString(player))))
                .findFirst()
                .orElseThrow(() -> CredentialsException.badToken("is not that of a player in this game"));
    }
}
