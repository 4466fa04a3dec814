package dev.cellwar.server.load;

import dev.cellwar.core.json.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Sends requests to the benchmark's server in the name of one client. */
final class HttpCaller {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final URI server;
    private final String address;

    HttpCaller(URI server, String address) {
        this.server = server;
        this.address = address;
    }

    /** Sends a GET if there is no body. Text is sent as it is, and anything else as JSON. */
    CompletableFuture<HttpResponse<String>> send(String path, String token, @Nullable Object body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(server.resolve(path))
                .header("X-Forwarded-For", address)
                .header("X-Player-Token", token);
        if (body != null) {
            request.POST(HttpRequest.BodyPublishers.ofString(
                    body instanceof String text ? text : Json.tree(body).toString()));
        }
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    /** Returns the body of a reply that must be a success. */
    String ok(String path, String token, @Nullable Object body) {
        HttpResponse<String> reply = send(path, token, body).join();
        if (reply.statusCode() / 100 != 2) {
            throw new IllegalStateException(path + ": " + reply.body());
        }
        return reply.body();
    }

    /** Creates a match, and returns its path. */
    String create(String rules, Map<String, ?> options, Map<String, String> bots) {
        String match = ok("/matches", "", Map.of("rules", rules, "options", options, "bots", bots));
        return "/matches/" + Json.parse(match).get("id").asText();
    }

    /** Takes a seat, and returns its token. */
    String join(String match) {
        return Json.parse(ok(match + "/join", "", "")).get("player_token").asText();
    }
}
