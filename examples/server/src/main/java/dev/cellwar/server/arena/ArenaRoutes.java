package dev.cellwar.server.arena;

import dev.cellwar.core.Refusal;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.web.ErrorReplies;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.JobLimiter;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** {@code /login}, {@code /game/my-games-list}, {@code /game/play} and {@code /arena}. */
public final class ArenaRoutes implements Protocol {
    /** Hashing passwords leaves half of the processors to the games. */
    private static final int LOGINS_AT_ONCE = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    private final Accounts accounts;
    private final Throttle attempts;
    private final JobLimiter logins;
    private final PairingPool pool;
    private final ArenaGames games;
    private final Standings standings;

    public ArenaRoutes(Services services) {
        SeriesScheduler scheduler = new SeriesScheduler(services);
        accounts = new Accounts(services);
        attempts = Throttle.perMinute(services.settings().limit(Limit.LOGINS_PER_MINUTE), "logins");
        int waiting = services.settings().limit(Limit.LOGINS_WAITING);
        logins = new JobLimiter(
                "logins",
                LOGINS_AT_ONCE,
                waiting,
                () -> RefusalCode.TOO_MANY_REQUESTS.because("the limit of " + waiting + " waiting logins is reached"));
        pool = new PairingPool(services, scheduler);
        games = new ArenaGames(services);
        standings = new Standings(services.database());
        services.host().addHooks(ArenaGames.PROTOCOL, scheduler::afterGame);
    }

    @Override
    public void install(Routes routes) {

        routes.http().get("/login/get-token", this::logIn);
        routes.http().post("/login/get-token", this::logIn);
        routes.http().get("/game/my-games-list", replying(context -> pool.poll(caller(FormParameters.of(context)))));
        routes.http().get("/game/play/{id}/get_state", replyingLater(this::state));
        routes.http().post("/game/play/{id}/take_action", replyingLater(this::act));
        routes.http().get("/game/play/{id}/log", replyingLater(context -> games.log(context.pathParam("id"))));
        routes.http().get("/arena/profile", replying(context -> standings.profile(login(FormParameters.of(context)))));
        routes.http().get("/arena/leaderboard", replying(context -> standings.leaderboard()));
        // The host would answer a bad token with 401, which this API keeps for a wrong password.
        routes.http()
                .exception(
                        CredentialsException.class,
                        (failure, context) -> ErrorReplies.send(
                                context, failure.status(), new Refusal(failure.code(), failure.getMessage())));
    }

    @Override
    public void stop() {
        logins.close();
    }

    private static Handler replying(Function<Context, Object> answer) {
        return context -> Http.reply(context, answer.apply(context));
    }

    private static Handler replyingLater(Function<Context, CompletableFuture<?>> answer) {
        return context -> Http.replyLater(context, () -> answer.apply(context));
    }

    private void logIn(Context context) {
        attempts.take(Http.client(context.req()));
        FormParameters parameters = FormParameters.of(context);
        String login = login(parameters);
        String password = Passwords.checked(parameters.text("password"));
        Http.replyLater(context, () -> logins.submit(() -> Map.of("token", accounts.logIn(login, password))));
    }

    private CompletableFuture<?> state(Context context) {
        return games.state(context.pathParam("id"), caller(FormParameters.of(context)));
    }

    private CompletableFuture<?> act(Context context) {
        FormParameters parameters = FormParameters.of(context);
        return games.act(context.pathParam("id"), caller(parameters), Action.read(parameters));
    }

    private String login(FormParameters parameters) {
        return accounts.checkedLogin(parameters.text("login"));
    }

    private long caller(FormParameters parameters) {
        return accounts.holderOf(parameters.get("token").strip());
    }
}
