package dev.cellwar.server.browser;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.presentation.CellWarPreviews;
import dev.cellwar.presentation.DiceHints;
import dev.cellwar.presentation.Guard;
import dev.cellwar.presentation.ReplayFrames;
import dev.cellwar.presentation.TacticsBattle;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.JobLimiter;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Serves the client, and works out for it whatever takes a rule: previews, hints, replay frames and battles. */
public final class BrowserRoutes implements Protocol {
    static final int MAX_REPLAY_BYTES = 8 << 20;
    static final int MAX_SCENARIO_BYTES = 256 << 10;

    private static final int HINTS_AT_ONCE = 2;
    private static final int HINTS_WAITING = 30;
    private static final int JOBS_PER_MINUTE = 600;

    private final Host host;
    private final Guard guard;
    private final Throttle jobsPerClient =
            Throttle.perMinute(JOBS_PER_MINUTE, "requests for frames, battles and hints");
    private final JobLimiter hints = new JobLimiter(
            "hints",
            HINTS_AT_ONCE,
            HINTS_WAITING,
            () -> RefusalCode.UNAVAILABLE.because("the server is busy with other hints; try again"));
    private final ReplayJobs jobs;
    private final EngineFiles engine;

    public BrowserRoutes(Services services) {
        host = services.host();
        guard = new ServerGuard(host);
        jobs = new ReplayJobs(services);
        engine = new EngineFiles(services.settings().engine());
    }

    @Override
    public void install(Routes routes) {
        ClientFiles.install(routes.http());
        engine.install(routes.http());
        routes.http().get("/matches/{id}/previews", this::previews);
        routes.http().get("/matches/{id}/hint", this::hint);
        routes.http().get("/matches/{id}/frames", this::storedFrames);
        routes.allowBody("/replays/frames", MAX_REPLAY_BYTES);
        routes.http().post("/replays/frames", this::uploadedFrames);
        routes.allowBody("/tactics/battles", MAX_SCENARIO_BYTES);
        routes.http().post("/tactics/battles", this::battle);
        jobs.start();
    }

    @Override
    public void stop() {
        jobs.stop();
    }

    private void previews(Context context) {
        int unitId = number(context, "unit_id");
        String vector = context.queryParam("vector");
        Http.replyFromMatch(context, host, locked -> {
            HostedGame game = locked.game();
            Seat seat = locked.authenticate(Http.token(context));
            return CellWarPreviews.of(
                    game.rules(), game.observe(seat), game.acting().contains(seat), unitId, vector);
        });
    }

    private void hint(Context context) {
        replyWithJob(
                context,
                () -> host.submit(
                                context.pathParam("id"),
                                locked -> hintPosition(locked.game(), locked.authenticate(Http.token(context))))
                        .thenCompose(position -> hints.submit(() -> DiceHints.at(position))));
    }

    private static Observation<CubesMove, CubesView> hintPosition(HostedGame game, Seat seat) {
        return DiceHints.position(
                game.rules(), game.observe(seat), game.acting().contains(seat), game.isOver());
    }

    private void storedFrames(Context context) {
        Function<Replay<?, ?>, Object> page = pageAskedFor(context);
        replyWithJob(
                context,
                () -> host.submit(context.pathParam("id"), LockedMatch::finishedReplay)
                        .thenCompose(replay -> jobs.submit(context, () -> page.apply(replay))));
    }

    private void uploadedFrames(Context context) {
        Function<Replay<?, ?>, Object> page = pageAskedFor(context);
        byte[] file = context.bodyAsBytes();
        replyWithJob(
                context,
                () -> jobs.submit(
                        context, () -> page.apply(Replay.read(file, host.sizes().limited(host.ruleSets())))));
    }

    private Function<Replay<?, ?>, Object> pageAskedFor(Context context) {
        int from = number(context, "from");
        List<String> boards =
                List.of(Objects.toString(context.queryParam("boards"), "").split(","));
        return replay -> ReplayFrames.page(
                guard, replay, from, !boards.contains(replay.rules().id()));
    }

    private void battle(Context context) {
        int seed = number(context, "seed");
        byte[] scenario = context.bodyAsBytes();
        replyWithJob(context, () -> jobs.submit(context, () -> TacticsBattle.play(guard, scenario, seed)));
    }

    private void replyWithJob(Context context, Supplier<CompletableFuture<?>> job) {
        jobsPerClient.take(Http.client(context.req()));
        Http.replyLater(context, job);
    }

    /** Reads a whole number from the query, which is 0 if it is absent. */
    private static int number(Context context, String name) {
        String text = Objects.toString(context.queryParam(name), "0");
        if (!text.matches("[0-9]{1,9}")) {
            throw new BadInputException(
                    name + ": expected a whole number from 0 to 999999999, not " + BadInputException.quote(text));
        }
        return Integer.parseInt(text);
    }
}
