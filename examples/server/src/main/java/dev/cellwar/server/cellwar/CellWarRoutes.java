package dev.cellwar.server.cellwar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.NewMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Timers;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.JoinRequest;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code /game}. Existing clients may send keys of their own, so unknown ones are ignored. */
public final class CellWarRoutes implements Protocol {
    private static final Timers TIMERS = Timers.NONE.withAbsence(Duration.ofSeconds(30));

    private final Host host;

    public CellWarRoutes(Services services) {
        host = services.host();
    }

    @Override
    public void install(Routes routes) {
        Throttle creations = routes.newMatches();
        routes.http().post("/game/create", context -> {
            creations.take(Http.client(context.req()));
            create(context);
        });
        routes.http().post("/game/{id}/join", context -> {
            JoinRequest join = JoinRequest.read(Http.body(context).retain("name", "is_ai", "player_id"));
            reply(context, join::takeSeat);
        });
        routes.http().get("/game/{id}/state", context -> reply(context, locked -> state(context, locked)));
        routes.http().post("/game/{id}/action", context -> play(context, () -> ActionParser.read(Http.body(context))));
        routes.http().post("/game/{id}/end_turn", context -> play(context, () -> CellWarMove.END_TURN));
        routes.http()
                .get(
                        "/game/{id}/replay",
                        context -> Http.download(
                                context, host, locked -> requireCellWar(locked).finishedReplay()));
        routes.feed(
                "game",
                (id, query) -> CompletableFuture.completedFuture(
                        (locked, seat) -> new CellWarMessages(requireCellWar(locked), seat)));
    }

    private void create(Context context) {
        ObjectNode options = Http.body(context);
        options.retain(Stream.of("width", "height", "player_count")
                .filter(options::hasNonNull)
                .toList());
        Function<RuleSet<?, ?, ?>, NewMatch> match =
                rules -> new NewMatch(rules, NewMatch.OPEN, TIMERS, Map.of(), Map.of());
        Http.replyLater(
                context,
                () -> host.creator()
                        .createFor(Http.client(context.req()), "cellwar", options, match)
                        .thenApply(created -> Map.of("game_id", created.id())));
    }

    private static JsonNode state(Context context, LockedMatch locked) {
        return CellWarViews.of(locked, locked.authenticate(Http.token(context)));
    }

    private void play(Context context, Supplier<CellWarMove> move) {
        reply(context, locked -> {
            Seat seat = locked.authenticate(Http.token(context));
            locked.play(seat, move.get(), Http.idempotencyKey(context), () -> {});
            return CellWarViews.of(locked, seat);
        });
    }

    private void reply(Context context, Function<LockedMatch, ?> work) {
        Http.replyFromMatch(context, host, locked -> work.apply(requireCellWar(locked)));
    }

    private static LockedMatch requireCellWar(LockedMatch locked) {
        if (!CellWar.class.isInstance(locked.game().rules())) {
            throw RefusalCode.NOT_FOUND.because(
                    "the match " + BadInputException.quote(locked.game().id()) + " is not a game of CellWar");
        }
        return locked;
    }
}
