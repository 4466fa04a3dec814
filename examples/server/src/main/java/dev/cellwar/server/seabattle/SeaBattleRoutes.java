package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.web.Http;
import dev.cellwar.server.web.Routes;
import io.javalin.http.Context;
import java.util.Map;

/** What a client of {@code /matches} needs for Sea battle: fleets, and the matches that it made through Socket.IO. */
record SeaBattleRoutes(SeaBattleServices services) {
    void install(Routes routes) {
        routes.http().post("/seabattle/fleets", this::fleet);
        routes.http().get("/seabattle/matches", this::matches);
    }

    private void fleet(Context context) {
        try {
            Http.reply(context, fleet(Http.body(context), Http.client(context.req())));
        } catch (RefusedException e) {
            // Socket.IO's codes mean nothing here.
            throw ErrorCode.isCodeOf(e) ? new BadInputException(e.getMessage(), e) : e;
        }
    }

    private Object fleet(JsonNode request, String client) {
        SeaBattle rules = services.rulesIn(request, client);
        Object ships = request.hasNonNull("ships")
                ? Json.tree(FleetParser.fleetIn(request, rules)).get("ships")
                : services.fleetParser().randomFleet(rules);
        return Map.of("options", FleetParser.optionsOf(rules), "ships", ships);
    }

    private void matches(Context context) {
        String secret = Http.token(context);
        if (secret == null) {
            throw RefusalCode.BAD_TOKEN.because("this needs a session's or a profile's secret");
        }
        Http.reply(context, Map.of("matches", services.battles().matchesOf(Tokens.hash(secret))));
    }
}
