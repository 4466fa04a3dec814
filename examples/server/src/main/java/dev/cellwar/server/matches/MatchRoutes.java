package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.presentation.RulesSummary;
import dev.cellwar.server.host.Exit;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Rematch;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.web.FeedMessages;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.JoinRequest;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.eclipse.jetty.util.Fields;

/** {@code /rules} and {@code /matches}. */
public final class MatchRoutes implements Protocol {
    private record MoveRequest(JsonNode move, Optional<Integer> movesMade) {}

    private record ChatRequest(Optional<String> text, Optional<Boolean> open) {}

    private record RematchRequest(Rematch.Answer answer) {}

    private final Host host;
    private final HistoryJobs histories;

    public MatchRoutes(Services services) {
        host = services.host();
        histories = new HistoryJobs(host, "journals");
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
        routes.http().get("/matches/{id}/view", this::view);
        routes.http()
                .post(
                        "/matches/{id}/moves",
                        context -> asPlayer(context, (locked, seat) -> play(context, locked, seat)));
        routes.http()
                .post(
                        "/matches/{id}/leave",
                        context -> asPlayer(context, (locked, seat) -> locked.leave(seat, Exit.RESIGNED)));
        routes.http()
                .post(
                        "/matches/{id}/chat",
                        context -> asPlayer(context, (locked, seat) -> chat(context, locked, seat)));
        routes.http().post("/matches/{id}/rematch", context -> rematch(context, creations));
        routes.http().get("/matches/{id}/replay", context -> Http.download(context, host, LockedMatch::finishedReplay));
        routes.feed("matches", this::openSocket);
    }

    private CompletableFuture<FeedMessages.Factory> openSocket(String id, Fields query) {
        SeatStates states = new SeatStates(host, "true".equals(query.getValue("text")));
        if (!"true".equals(query.getValue("full"))) {
            return CompletableFuture.completedFuture(
                    (locked, seat) -> new MatchMessages(locked, seat, states, Optional.empty()));
        }
        return histories
                .prepare(id, locked -> Seats.of(locked.authenticate(query.getValue("token"))))
                .thenApply(history -> (locked, seat) -> new MatchMessages(
                        locked, seat, states, Optional.of(new SocialMessages(host, locked, seat, history))));
    }

    private MatchSummary summary(LockedMatch locked) {
        return MatchSummary.of(locked.game(), host);
    }

    private void create(Context context) {
        CreateRequest request = Json.read(Http.body(context), CreateRequest.class);
        JsonNode none = JsonNodeFactory.instance.objectNode();
        Http.replyLater(
                context.status(HttpStatus.CREATED),
                () -> host.creator()
                        .createFor(
                                Http.client(context.req()),
                                request.rules(),
                                request.options().orElse(none),
                                request::match)
                        .thenCompose(created -> host.submit(created.id(), this::summary)));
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

    private static void chat(Context context, LockedMatch locked, Seat seat) {
        ChatRequest request = Json.read(Http.body(context), ChatRequest.class);
        if (request.text().isPresent() == request.open().isPresent()) {
            throw new BadInputException("expected either text or open");
        }
        request.text().ifPresent(text -> locked.social().say(seat, text));
        request.open().ifPresent(open -> locked.social().setChatOpen(seat, open));
    }

    private void rematch(Context context, Throttle creations) {
        Rematch.Answer answer =
                Json.read(Http.body(context), RematchRequest.class).answer();
        String client = Http.client(context.req());
        Rematch.Claim claim =
                new Rematch.Claim(Optional.ofNullable(Http.token(context)).map(Tokens::hash), Optional.empty());
        if (answer == Rematch.Answer.ACCEPT) {
            creations.take(client);
        }
        asPlayer(
                context,
                (locked, seat) -> locked.social().answerRematch(seat, answer, claim, Optional.of(Tokens.hash(client))));
    }

    private void view(Context context) {
        if ("true".equals(context.queryParam("peek"))) {
            SeatStates states = states(context);
            Http.replyFromMatch(context, host, locked -> states.of(locked, locked.holderOf(Http.token(context))));
        } else {
            asPlayer(context, (locked, seat) -> {});
        }
    }

    private SeatStates states(Context context) {
        return new SeatStates(host, "true".equals(context.queryParam("text")));
    }

    /** Acts for the token's seat, and answers with that seat's state. */
    private void asPlayer(Context context, BiConsumer<LockedMatch, Seat> action) {
        SeatStates states = states(context);
        Http.replyFromMatch(context, host, locked -> {
            Seat seat = locked.authenticate(Http.token(context));
            action.accept(locked, seat);
            return states.of(locked, seat);
        });
    }
}
