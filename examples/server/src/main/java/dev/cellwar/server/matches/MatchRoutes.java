package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Departure;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.presentation.RulesSummary;
import dev.cellwar.server.host.Entrant;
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
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** {@code /rules} and {@code /matches}. */
public final class MatchRoutes implements Protocol {
    /** People play here: they think, and their phones put pages to sleep. */
    private static final Timers TIMERS =
            Timers.NONE.withMove(Duration.ofMinutes(10)).withAbsence(Duration.ofMinutes(2));

    private record CreateRequest(String rules, Optional<JsonNode> options, Optional<JsonNode> bots) {}

    private record MoveRequest(JsonNode move, Optional<Integer> movesMade) {}

    private final Host host;

    public MatchRoutes(Services services) {
        host = services.host();
    }

    @Override
    public void install(Routes routes) {
        Throttle creations = routes.newMatches();
        routes.http()
                .get(
                        "/rules",
                        context -> Http.replyLater(
                                context,
                                () -> host.plugins().ask(host.ruleSets().all(), RulesSummary::of)));
        routes.http().post("/matches", context -> {
            creations.take(Http.client(context.req()));
            create(context);
        });
        routes.http().get("/matches/{id}", context -> Http.replyFromMatch(context, host, this::summary));
        routes.http().post("/matches/{id}/join", context -> {
            JoinRequest join = JoinRequest.read(Http.body(context));
            Http.replyFromMatch(context, host, join::takeSeat);
        });
        routes.http().get("/matches/{id}/view", context -> asPlayer(context, (locked, seat) -> {}));
        routes.http()
                .post(
                        "/matches/{id}/moves",
                        context -> asPlayer(context, (locked, seat) -> play(context, locked, seat)));
        routes.http()
                .post(
                        "/matches/{id}/leave",
                        context -> asPlayer(context, (locked, seat) -> locked.leave(seat, Departure.LEFT)));
        routes.http().get("/matches/{id}/replay", context -> Http.download(context, host, LockedMatch::finishedReplay));
        routes.feed(
                "matches",
                (locked, seat, query) ->
                        new MatchMessages(locked, seat, new SeatStates(host, "true".equals(query.getValue("text")))));
    }

    private MatchSummary summary(LockedMatch locked) {
        return MatchSummary.of(locked.game(), host);
    }

    private void create(Context context) {
        CreateRequest request = Json.read(Http.body(context), CreateRequest.class);
        JsonNode none = JsonNodeFactory.instance.objectNode();
        Function<RuleSet<?, ?, ?>, NewMatch> match = rules -> new NewMatch(
                rules, JoinRequest.OPEN, TIMERS, bots(request.bots().orElse(none)), Map.of());
        Http.replyLater(
                context.status(HttpStatus.CREATED),
                () -> host.creator()
                        .createFor(
                                Http.client(context.req()),
                                request.rules(),
                                request.options().orElse(none),
                                match)
                        .thenCompose(created -> host.submit(created.id(), this::summary)));
    }

    private static Map<Seat, Entrant> bots(JsonNode bySeat) {
        String expected = "bots: expected a bot's name by seat number, such as {\"2\": \"random\"}";
        if (!bySeat.isObject()) {
            throw new BadInputException(expected);
        }
        Map<Seat, Entrant> bots = new EnumMap<>(Seat.class);
        for (Map.Entry<String, JsonNode> bot : bySeat.properties()) {
            if (!bot.getKey().matches("[0-9]") || !bot.getValue().isTextual()) {
                throw new BadInputException(expected);
            }
            bots.put(
                    Seat.of(Integer.parseInt(bot.getKey())),
                    Entrant.bot(bot.getValue().textValue()));
        }
        return bots;
    }

    private static void play(Context context, LockedMatch locked, Seat seat) {
        MoveRequest play = Json.read(Http.body(context), MoveRequest.class);
        Object move;
        try {
            move = Json.readTagged(play.move(), locked.game().rules().moveType());
        } catch (BadInputException e) {
            throw e.at("move");
        }
        locked.play(seat, move, Http.idempotencyKey(context), () -> {
            int made = locked.game().movesMade(seat);
            if (play.movesMade().orElse(made) != made) {
                throw RefusalCode.STALE_MOVE.because("you have made " + made + " moves by now");
            }
        });
    }

    /** Acts for the token's seat, and answers with that seat's state. */
    private void asPlayer(Context context, BiConsumer<LockedMatch, Seat> action) {
        SeatStates states = new SeatStates(host, "true".equals(context.queryParam("text")));
        Http.replyFromMatch(context, host, locked -> {
            Seat seat = locked.authenticate(Http.token(context));
            action.accept(locked, seat);
            return states.of(locked, seat);
        });
    }
}
