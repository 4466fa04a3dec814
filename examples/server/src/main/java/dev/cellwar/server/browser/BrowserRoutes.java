package dev.cellwar.server.browser;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.Protocol;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import io.javalin.http.Context;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Serves the client, and works out for it whatever takes a rule: previews, hints, replay frames and battles. */
public final class BrowserRoutes implements Protocol {
    static final int MAX_REPLAY_BYTES = 8 << 20;
    static final int MAX_SCENARIO_BYTES = 256 << 10;

    private final Host host;
    private final Workbench workbench = new Workbench();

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
            work(context, deadline -> TacticsBattle.play(context.bodyAsBytes(), seed, deadline));
        });
    }

    private void previews(Context context) {
        int unitId = number(context, "unit_id");
        Http.reply(
                context,
                host.use(
                        context.pathParam("id"),
                        locked -> Advice.previews(locked.game(), locked.authenticate(Http.token(context)), unitId)));
    }

    private void hint(Context context) {
        var position = host.use(
                context.pathParam("id"),
                locked -> Advice.positionToHintAt(locked.game(), locked.authenticate(Http.token(context))));
        work(context, unused -> Advice.hint(position));
    }

    private void frames(Context context, Function<Deadline, Replay<?, ?>> source) {
        int from = number(context, "from");
        List<String> boards =
                List.of(Objects.toString(context.queryParam("boards"), "").split(","));
        work(context, deadline -> {
            Replay<?, ?> replay = source.apply(deadline);
            return ReplayFrames.page(
                    replay, from, !boards.contains(replay.rules().id()));
        });
    }

    private void work(Context context, Function<Deadline, Object> job) {
        Http.reply(context, workbench.run(Http.client(context.req()), job));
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
