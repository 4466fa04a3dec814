package dev.cellwar.server.browser;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.JobLimiter;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Serves the client, and works out for it whatever takes a rule: previews, hints, replay frames and battles. */
public final class BrowserRoutes implements Protocol {
    static final int MAX_REPLAY_BYTES = 8 << 20;
    static final int MAX_SCENARIO_BYTES = 256 << 10;

    private static final int JOBS_AT_ONCE = 2;
    private static final int JOBS_WAITING = 30;
    private static final int JOBS_PER_MINUTE = 600;
    private static final Duration TIME_FOR_A_JOB = Duration.ofSeconds(20);

    private final Host host;
    private final Throttle jobsPerClient =
            Throttle.perMinute(JOBS_PER_MINUTE, "requests for frames, battles and hints");
    private final JobLimiter jobs = new JobLimiter(
            "browser-jobs",
            JOBS_AT_ONCE,
            JOBS_WAITING,
            () -> RefusalCode.UNAVAILABLE.because("the server is busy with other replays; try again"));

    public BrowserRoutes(Services services) {
        host = services.host();
    }

    @Override
    public void install(Routes routes) {
        ClientFiles.install(routes.http());
        routes.http().get("/matches/{id}/previews", this::previews);
        routes.http().get("/matches/{id}/hint", this::hint);
        routes.http()
                .get(
                        "/matches/{id}/frames",
                        context -> frames(context, unused -> host.replay(context.pathParam("id"))));
        routes.allowBody("/replays/frames", MAX_REPLAY_BYTES);
        routes.http()
                .post(
                        "/replays/frames",
                        context -> frames(
                                context,
                                deadline -> Replay.read(context.bodyAsBytes(), deadline.bind(host.ruleSets()))));
        routes.allowBody("/tactics/battles", MAX_SCENARIO_BYTES);
        routes.http().post("/tactics/battles", context -> {
            int seed = number(context, "seed");
            replyWithJob(context, deadline -> TacticsBattle.play(context.bodyAsBytes(), seed, deadline));
        });
    }

    private void previews(Context context) {
        int unitId = number(context, "unit_id");
        Http.reply(
                context,
                host.use(
                        context.pathParam("id"),
                        locked -> CellWarPreviews.of(locked.game(), locked.authenticate(Http.token(context)), unitId)));
    }

    private void hint(Context context) {
        var position = host.use(
                context.pathParam("id"),
                locked -> DiceHints.position(locked.game(), locked.authenticate(Http.token(context))));
        replyWithJob(context, unused -> DiceHints.at(position));
    }

    private void frames(Context context, Function<Deadline, Replay<?, ?>> source) {
        int from = number(context, "from");
        List<String> boards =
                List.of(Objects.toString(context.queryParam("boards"), "").split(","));
        replyWithJob(context, deadline -> {
            Replay<?, ?> replay = source.apply(deadline);
            return ReplayFrames.page(
                    replay, from, !boards.contains(replay.rules().id()));
        });
    }

    private void replyWithJob(Context context, Function<Deadline, Object> job) {
        jobsPerClient.take(Http.client(context.req()));
        // The wait counts, so that a queue of slow jobs is gone as soon as the first of them.
        Deadline deadline = new Deadline(TIME_FOR_A_JOB);
        context.future(() -> jobs.submit(() -> {
                    deadline.check();
                    return job.apply(deadline);
                })
                .thenAccept(answer -> Http.reply(context, answer)));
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
