package dev.cellwar.server.web;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.cellwar.CellWarRoutes;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Operator;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.matches.MatchRoutes;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import io.javalin.Javalin;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps {@code openapi.json} true: every route is in it, and real requests and replies fit its schemas. */
class OpenApiTest {
    private final SchemaRegistry schemas = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private final Set<String> called = new TreeSet<>();
    private TestServer server;
    private JsonNode document;
    private String id = "";
    private String token = "";

    @Test
    void everyRouteIsDescribedAsItBehaves(@TempDir Path data) {
        try (TestServer running = TestServer.start(data, usual -> usual.withOperatorToken(Operator.TOKEN))) {
            server = running;
            document = server.get("/openapi.json").ok();
            List.of("/rules", "/health", "/metrics", "/openapi.json").forEach(this::get);
            playAnyRules();
            operate();
            meetInALobby();
            playCellWar();
            checkThatEveryDescribedRouteExists();
        }

        assertThat(called).containsAll(registeredRoutes(data));
    }

    /** Other protocols' tests check their own shapes. */
    private void checkThatEveryDescribedRouteExists() {
        document.get("paths")
                .properties()
                .forEach(described -> described.getValue().properties().forEach(operation -> {
                    String path = described.getKey().replace("{id}", id).replaceAll("[{][a-z_]+}", "0");
                    if (operation.getValue().has("x-messages")) {
                        assertThat(Inbox.handshake(server, path)).as(path).isNotEqualTo(404);
                    } else {
                        Reply reply = server.send(operation.getKey().toUpperCase(Locale.ROOT), path, new byte[0]);
                        assertThat(reply.text()).as(path).doesNotContain("no such route", "MethodNotAllowed");
                    }
                }));
    }

    private void playAnyRules() {
        id = post("/matches", "{'rules': 'cellwar', 'options': {'player_count': 3}, 'bots': {'3': 'random'}}")
                .json()
                .get("id")
                .textValue();
        get("/matches/{id}");
        join("/matches/{id}/join");
        try (Inbox inbox = server.socket("/matches/" + id + "/ws?text=true&token=" + token)) {
            server.join(id);
            get("/matches/{id}/view");
            post("/matches/{id}/moves", "{'move': {'type': 'end_turn'}}").refused(400, "InvalidAction");
            post("/matches/{id}/moves", "{'move': {'type': 'action', 'unit_id': 1, 'dx': 1, 'dy': 1}, 'moves_made': 0}")
                    .ok();
            post("/matches/{id}/leave", "").ok();
            inbox.next(update -> update.get("notices").size() == 2);
            checkMessages("/matches/{id}/ws", inbox);
        }
        get("/matches/{id}/replay").refused(409, "NotOver");
    }

    private void meetInALobby() {
        id = post("/matches", "{'rules': 'durak', 'lobby': true, 'watchable': true, 'clock': {'absence_seconds': 60}}")
                .ok()
                .get("id")
                .textValue();
        join("/matches/{id}/join");
        try (Inbox inbox = server.socket("/matches/" + id + "/ws?full=true&token=" + token);
                Inbox spectator = server.socket("/matches/" + id + "/watch/ws")) {
            server.join(id);
            post("/matches/{id}/chat", "{'text': 'hello'}").ok();
            post("/matches/{id}/leave", "").ok();
            post("/matches/{id}/rematch", "{'answer': 'accept'}").ok();
            get("/matches/{id}/watch").ok();
            inbox.next(message -> !message.path("accepted").isEmpty());
            spectator.next(message -> message.at("/state/match/outcome").isObject());
            checkMessages("/matches/{id}/ws", inbox);
            checkMessages("/matches/{id}/watch/ws", spectator);
        }
        post("/seabattle/fleets", "{'options': {'width': 12}}").ok();
        get("/seabattle/matches").ok();
    }

    private void operate() {
        Operator operator = new Operator(server);
        checked(
                        "get",
                        "/operator/matches",
                        server.get("/operator/matches", "Authorization", "Bearer " + Operator.TOKEN))
                .ok();
        checked("post", "/operator/matches/{id}/release", operator.release(id)).ok();
        checked("post", "/operator/matches/{id}/stop", operator.stop(id)).ok();
    }

    private void playCellWar() {
        id = post("/game/create", "{'width': 5, 'height': 5, 'player_count': 2}")
                .ok()
                .get("game_id")
                .textValue();
        join("/game/{id}/join");
        try (Inbox inbox = server.socket("/game/" + id + "/ws?token=" + token)) {
            var opponent = server.join(id);
            get("/game/{id}/state").ok();
            post("/game/{id}/action", "{'unit_id': 1, 'action': {'type': 'Move', 'direction': 'N'}}")
                    .ok();
            post("/game/{id}/end_turn", "").ok();
            opponent.post("leave", "").ok();
            inbox.next(message -> message.has("winner"));
            checkMessages("/game/{id}/ws", inbox);
        }
        get("/matches/{id}").ok();
        assertThat(List.of(get("/game/{id}/replay"), get("/matches/{id}/replay")))
                .allMatch(reply -> reply.status() == 200);
    }

    private void join(String route) {
        token = post(route, "{'name': 'Ann', 'is_ai': false}")
                .ok()
                .get("player_token")
                .textValue();
    }

    private Reply get(String route) {
        return checked("get", route, server.get(route.replace("{id}", id), "X-Player-Token", token));
    }

    private Reply post(String route, String body) {
        if (!body.isEmpty()) {
            check(operation("post", route).at("/requestBody/content/application~1json/schema"), Json.parse(json(body)));
        }
        return checked("post", route, server.post(route.replace("{id}", id), json(body), "X-Player-Token", token));
    }

    private Reply checked(String method, String route, Reply reply) {
        JsonNode response =
                operation(method, route).at("/responses/" + (reply.status() < 400 ? reply.status() : "4XX"));
        if (response.has("$ref")) {
            response = document.at(response.get("$ref").textValue().substring(1));
        }
        String type = reply.header("Content-Type").replaceFirst(";.*", "");
        assertThat(response.path("content").has(type)).as(reply::toString).isTrue();
        if (type.equals("application/json")) {
            check(response.at("/content/application~1json/schema"), reply.json());
        }
        return reply;
    }

    private void checkMessages(String route, Inbox inbox) {
        inbox.all().forEach(message -> check(operation("get", route).path("x-messages"), message));
    }

    private JsonNode operation(String method, String route) {
        called.add(method + " " + route);
        return document.get("paths").path(route).path(method);
    }

    private void check(JsonNode schema, JsonNode value) {
        assertThat(schema.isObject()).as("a schema for " + value).isTrue();
        ObjectNode whole = schema.deepCopy();
        whole.set("$defs", document.at("/components/schemas"));
        JsonNode standalone = Json.parse(whole.toString().replace("#/components/schemas/", "#/$defs/"));
        assertThat(schemas.getSchema(standalone).validate(value))
                .as(value::toString)
                .isEmpty();
    }

    private static Set<String> registeredRoutes(Path data) {
        Settings settings = Settings.defaults().withData(data);
        Metrics metrics = new Metrics();
        Set<String> registered = new TreeSet<>();
        try (Database database = Database.open(settings, metrics);
                Host host = new Host(settings, database, metrics);
                Workers workers = new Workers("test", 1)) {
            Services services = new Services(settings, host, database, workers, metrics);
            Javalin.create(config -> {
                config.events.handlerAdded(added ->
                        registered.add(added.getHttpMethod().name().toLowerCase(Locale.ROOT) + " " + added.getPath()));
                Routes routes = new Routes(config, settings, new FeedSockets(services));
                List.of(new OperatorRoutes(services), new MatchRoutes(services), new CellWarRoutes(services))
                        .forEach(protocol -> protocol.install(routes));
            });
        }
        assertThat(registered).contains("post /matches");
        return registered;
    }
}
