package dev.cellwar.server.web;

import dev.cellwar.server.operations.Metrics;
import io.javalin.http.Context;
import java.util.Map;
import java.util.Objects;

/** The routes for whoever runs the server: health, metrics and the description of the others. */
public final class OperatorRoutes implements Protocol {
    private final Services services;

    public OperatorRoutes(Services services) {
        this.services = services;
    }

    @Override
    public void install(Routes routes) {
        routes.http().get("/health", this::health);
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

    private void health(Context context) {
        long unused = services.database().read(sql -> sql.number("select since from fresh_timers"));
        Http.reply(context, Map.of("status", "ok"));
    }
}
