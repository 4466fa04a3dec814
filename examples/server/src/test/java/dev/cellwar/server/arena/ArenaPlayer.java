package dev.cellwar.server.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;

/** A player that is logged in to the arena. */
record ArenaPlayer(Client server, String login, String token) {
    static final String[] FORM = {"Content-Type", "application/x-www-form-urlencoded"};

    /** Makes logging in quick, and lets a busy machine take its time between two polls. */
    static Settings quick(Settings settings) {
        return settings.withLimit(Limit.PASSWORD_ROUNDS, 10)
                .withLimit(Limit.LOGINS_PER_MINUTE, Integer.MAX_VALUE)
                .withLimit(Limit.POOL_SECONDS, 600);
    }

    static Reply logIn(Client server, String login, String password) {
        return server.post("/login/get-token", "login=" + encode(login) + "&password=" + encode(password), FORM);
    }

    static ArenaPlayer enter(Client server, String login) {
        return new ArenaPlayer(
                server, login, logIn(server, login, "secret").ok().get("token").textValue());
    }

    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    static List<String> texts(JsonNode array) {
        List<String> texts = new ArrayList<>();
        array.forEach(item -> texts.add(item.textValue()));
        return texts;
    }

    ArenaPlayer via(Client other) {
        return new ArenaPlayer(other, login, token);
    }

    List<String> games() {
        return texts(server.get("/game/my-games-list?token=" + token).ok());
    }

    String game() {
        Wait.until("a game", () -> !games().isEmpty());
        assertThat(games()).hasSize(1);
        return games().get(0);
    }

    JsonNode state(String game) {
        return server.get("/game/play/" + game + "/get_state?token=" + token).ok();
    }

    /** Sends parameters such as {@code action=put&card=9H} as a form. */
    JsonNode act(String game, String parameters) {
        return server.post("/game/play/" + game + "/take_action", "token=" + token + "&" + parameters, FORM)
                .ok();
    }

    JsonNode profile() {
        return server.get("/arena/profile?login=" + encode(login)).ok();
    }

    JsonNode log(String game) {
        return server.get("/game/play/" + game + "/log").ok();
    }
}
