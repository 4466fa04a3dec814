package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.host.MatchControl;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.operations.Metrics;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/** The routes for whoever runs the server: health, metrics, control of matches, and the API's description. */
public final class OperatorRoutes implements Protocol {
    private final Services services;

    public OperatorRoutes(Services services) {
        this.services = services;
    }

    @Override
    public void install(Routes routes) {
        routes.http()
                .get(
                        "/health",
                        context -> Http.replyLater(
                                context,
                                () -> services.host().checkHealth().thenApply(well -> Map.of("status", "ok"))));
        routes.http().get("/operator/matches", forOperator(this::list));
        routes.http().post("/operator/matches/{id}/stop", changing(MatchControl::stop));
        routes.http().post("/operator/matches/{id}/release", changing(MatchControl::release));
        routes.http()
                .get(
                        "/metrics",
                        context -> context.contentType(Metrics.CONTENT_TYPE)
                                .result(services.metrics().scrape()));
        routes.http()
                .get(
                        "/openapi.json",
                        context -> context.contentType(Http.JSON)
                                .result(Objects.requireNonNull(
                                        OperatorRoutes.class.getResourceAsStream("/openapi.json"))));
    }

    private void list(Context context) {
        String after = Objects.toString(context.queryParam("after"), "");
        if (!after.isEmpty() && !Tokens.isId(after)) {
            throw new BadInputException("after: expected the id of a match");
        }
        boolean onlySetAside = "true".equals(context.queryParam("set_aside"));
        Http.reply(context, Map.of("matches", services.host().control().list(onlySetAside, after)));
    }

    private Handler changing(BiConsumer<MatchControl, String> change) {
        return forOperator(context -> {
            change.accept(services.host().control(), context.pathParam("id"));
            Http.reply(context, Map.of());
        });
    }

    /** An address would prove nothing: behind a proxy on the same machine, everybody comes from loopback. */
    private Handler forOperator(Handler route) {
        return context -> {
            String token = services.settings()
                    .operatorToken()
                    .orElseThrow(() -> RefusalCode.NOT_FOUND.because(
                            "the operator's routes are off; --operator-token turns them on"));
            String given = Objects.toString(context.header("Authorization"), "").replaceFirst("(?i)^Bearer +", "");
            // Comparing digests takes no time that depends on the secret.
            if (!Tokens.hash(given).equals(Tokens.hash(token))) {
                context.header("WWW-Authenticate", "Bearer realm=\"cellwar operator\"");
                throw RefusalCode.BAD_TOKEN.because("this needs the operator's token, as Authorization: Bearer TOKEN");
            }
            route.handle(context);
        };
    }
}
