package dev.cellwar.server.arena;

import static dev.cellwar.server.arena.ArenaPlayer.FORM;
import static dev.cellwar.server.arena.ArenaPlayer.texts;
import static dev.cellwar.server.fixtures.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.settings.Limit;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One game, as its players and strangers meet it. */
class PlayTest {
    private static final Pattern CARD = Pattern.compile("\\b\\d+[CDHS]\\b");
    private static final int LOGGED_REFUSALS = 3;

    @TempDir
    static Path data;

    static TestServer server;
    static int duels;

    private Duel duel;
    private String game;
    private ArenaPlayer attacker;
    private ArenaPlayer defender;

    @BeforeAll
    static void start() {
        server = TestServer.start(
                data, usual -> ArenaPlayer.quick(usual).withLimit(Limit.LOGGED_REFUSALS, LOGGED_REFUSALS));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void pair() {
        duels++;
        duel = Duel.begin(server, "ann" + duels, "bob" + duels);
        game = duel.first().game();
        attacker = duel.mover(game);
        defender = duel.other(attacker);
    }

    @Test
    void theStateHasExactlyTheKeysThatExistingClientsRead() {
        JsonNode field = attacker.state(game).get("game_field");

        assertThat(attacker.state(game).toString())
                .isEqualTo(json("{'action_accepted':null,'actions_available':['put'],'game_field':{'cards':%s,"
                                + "'field_cards':[],'deck_counter':24,'trump':%s,'enemy_cards_counter':6},"
                                + "'game_state':{'status':'start','number_of_turns':0,'number_of_moves':0,"
                                + "'result':null}}")
                        .formatted(field.get("cards"), field.get("trump")));
        assertThat(field.get("cards")).hasSize(6);
        assertThat(defender.state(game).get("actions_available")).isEmpty();
    }

    @Test
    void aTakeEndsTheBoutAtOnce() {
        String card = attacker.state(game).at("/game_field/cards/0").textValue();
        String route = "/game/play/" + game + "/take_action/?token=";

        JsonNode led = server.post(route + attacker.token() + "&action=put&card=" + card.toLowerCase(Locale.ROOT), "")
                .ok();
        assertThat(led.get("action_accepted").booleanValue()).isTrue();
        assertThat(led.has("reason")).isFalse();
        assertThat(led.get("actions_available")).isEmpty();
        assertThat(led.at("/game_field/field_cards")).hasToString(json("[['" + card + "']]"));
        assertThat(texts(defender.state(game).get("actions_available"))).endsWith("take");

        JsonNode taken =
                server.post(route + defender.token(), "action=take&card=", FORM).ok();
        assertThat(texts(taken.at("/game_field/cards"))).hasSize(7).contains(card);
        assertThat(taken.at("/game_field/deck_counter").intValue()).isEqualTo(23);
        assertThat(taken.get("game_state"))
                .hasToString(json("{'status':'play','number_of_turns':1,'number_of_moves':2,'result':null}"));
        assertThat(duel.mover(game)).isEqualTo(attacker);
    }

    @Test
    void anIllegalOrUnreadableActionIsA200WithAReasonAndChangesNothing() {
        String theirs = defender.state(game).at("/game_field/cards/0").textValue();

        assertThat(refusal(defender, "action=put&card=" + theirs)).isEqualTo("it is not your turn");
        assertThat(refusal(attacker, "action=put&card=" + theirs)).isEqualTo("you do not hold " + theirs);
        assertThat(refusal(attacker, "action=take")).isEqualTo("only the defender can take");
        assertThat(refusal(attacker, "action=endturn")).startsWith("lead a card");
        assertThat(refusal(attacker, "action=put")).startsWith("put needs a card");
        assertThat(refusal(attacker, "action=put&card=5X")).startsWith("'5X' is not a card");
        assertThat(refusal(attacker, "action=put&card=%ZZ%00")).startsWith("'%ZZ?' is not a card");
        assertThat(refusal(attacker, "action=put&card=" + "9".repeat(60_000))).hasSizeLessThan(200);
        assertThat(refusal(attacker, "action=fold")).isEqualTo("the action must be put, take or endturn, not 'fold'");
        assertThat(refusal(attacker, "")).startsWith("the action must be");
    }

    private String refusal(ArenaPlayer player, String parameters) {
        JsonNode before = player.state(game);
        ObjectNode reply = (ObjectNode) player.act(game, parameters);
        String reason = reply.remove("reason").textValue();
        assertThat(reply.get("action_accepted")).hasToString("false");
        assertThat(List.of(reply.putNull("action_accepted"), player.state(game)))
                .containsOnly(before);
        return reason;
    }

    @Test
    void aBadTokenOrAStrangersIs400AndAnUnknownGameIs404() throws IOException {
        JsonNode before = attacker.state(game);
        String move = Duel.plainMove(before);
        String route = "/game/play/" + game;

        for (String token : List.of(
                "", "%00", "f".repeat(48), ArenaPlayer.enter(server, "stranger").token())) {
            server.get(route + "/get_state?token=" + token).refused(400, "BadToken");
            server.post(route + "/take_action?token=" + token, move, FORM).refused(400, "BadToken");
        }
        server.get("/game/my-games-list").refused(400, "BadToken");
        for (String id : List.of("7", "0".repeat(20), server.create("{'rules': 'durak'}"))) {
            server.get("/game/play/" + id + "/get_state?token=" + attacker.token())
                    .refused(404, "NotFound");
            server.post("/game/play/" + id + "/take_action?token=" + attacker.token(), move, FORM)
                    .refused(404, "NotFound");
            server.get("/game/play/" + id + "/log").refused(404, "NotFound");
        }
        String own = route + "/take_action?token=" + attacker.token() + "&" + move;
        assertThat(statusForABodyOf(70_000, own)).startsWith("HTTP/1.1 413");
        server.post(own, "no parts", "Content-Type", "multipart/form-data").refused(400, "BadRequest");
        server.get(own).refused(405, "MethodNotAllowed");

        assertThat(attacker.state(game)).isEqualTo(before);
    }

    /** Only announces the body, since a client that is still sending one can miss the refusal. */
    private static String statusForABodyOf(int bytes, String path) throws IOException {
        try (Socket socket = new Socket(server.uri().getHost(), server.uri().getPort())) {
            String head = "POST " + path + " HTTP/1.1\r\nHost: x\r\nContent-Length: " + bytes + "\r\n\r\nx";
            socket.getOutputStream().write(head.getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }

    @Test
    void noOtherRouteOpensAnUnfinishedGame() {
        server.get("/game/play/" + game + "/log").refused(409, "NotOver");
        server.get("/matches/" + game + "/replay").refused(409, "NotOver");
        server.get("/matches/" + game + "/view", "X-Player-Token", attacker.token())
                .refused(401, "BadToken");
        server.post("/matches/" + game + "/join", "").refused(409, "MatchFull");
    }

    @Test
    void theLogHasTheDealAndEveryActionInOrderAndTheProfileAddsThemUp() {
        JsonNode dealt = duel.first().state(game).get("game_field");
        String lead = attacker.state(game).at("/game_field/cards/0").textValue();
        defender.act(game, "action=take");
        attacker.act(game, "action=put&card=" + attacker.token());
        duel.move(game);
        for (int i = 0; i < LOGGED_REFUSALS + 1; i++) {
            attacker.act(game, "action=endturn");
        }
        duel.finishGame();
        assertThat(refusal(attacker, "action=take")).isEqualTo("the match is over");

        JsonNode log = attacker.log(game);
        JsonNode actions = log.get("actions");
        assertThat(log.toString()).doesNotContain(attacker.token());
        assertThat(texts(log.get("players")))
                .containsExactly(duel.first().login(), duel.second().login());
        assertThat(log.at("/hands/0")).isEqualTo(dealt.get("cards"));
        assertThat(log.at("/deck/23")).isEqualTo(dealt.get("trump"));
        assertThat(log.get("winner").textValue()).isEqualTo(attacker.login());
        assertThat(log.get("refusals_not_logged").intValue()).isEqualTo(2);
        assertThat(actions.findValuesAsText("action")).startsWith("take", "put", "put", "endturn", "endturn", "take");
        assertThat(actions.findValuesAsText("action_accepted"))
                .startsWith("false", "false", "true", "false", "false", "true")
                .hasSize(Duel.MOVES + 4);
        assertThat(actions.at("/0/player").textValue()).isEqualTo(defender.login());
        assertThat(actions.at("/0/reason").textValue()).isEqualTo("it is not your turn");
        assertThat(actions.at("/2/card").textValue()).isEqualTo(lead);

        assertThat(attacker.state(game).at("/game_state/result").textValue()).isEqualTo("winner");
        assertThat(defender.state(game).at("/game_state/result").textValue()).isEqualTo("looser");
        assertThat(defender.state(game).at("/game_field/trump")).isEqualTo(dealt.get("trump"));
        JsonNode totals = attacker.profile().get("totals");
        assertThat(totals.get("games")).hasToString(json("{'won':1,'lost':0,'drawn':0}"));
        assertThat(totals.get("moves").intValue()).isEqualTo(30);
        assertThat(totals.get("refused_moves").intValue()).isEqualTo(LOGGED_REFUSALS + 2);
        assertThat(defender.profile().at("/totals/thinking_ms").longValue()).isEqualTo(thinking(actions, defender));
        assertThat(defender.profile().get("recent_series"))
                .hasToString(json("[{'opponent':'%s','result':null,'by_forfeit':false,"
                                + "'games':[{'id':'%s','result':'looser'}]}]")
                        .formatted(attacker.login(), game));
        checkAgainstOpenApi();
    }

    private static long thinking(JsonNode actions, ArenaPlayer player) {
        long total = 0;
        long previous = 0;
        for (JsonNode action : actions) {
            if (action.get("action_accepted").booleanValue()) {
                long at = action.get("at").longValue();
                total += action.get("player").textValue().equals(player.login()) ? at - previous : 0;
                previous = at;
            }
        }
        return total;
    }

    private void checkAgainstOpenApi() {
        JsonNode document = server.get("/openapi.json").ok();
        SchemaRegistry schemas = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
        String query = "?password=secret&login=" + attacker.login() + "&token=" + attacker.token();
        int checked = 0;
        for (var path : document.get("paths").properties()) {
            if (path.getKey().matches("/(login|arena|game/play|game/my-games-list).*")) {
                for (var method : path.getValue().properties()) {
                    Reply reply = server.send(
                            method.getKey().toUpperCase(Locale.ROOT),
                            path.getKey().replace("{id}", game) + query,
                            new byte[0]);
                    ObjectNode schema = method.getValue()
                            .at("/responses/200/content/application~1json/schema")
                            .deepCopy();
                    schema.set("$defs", document.at("/components/schemas"));
                    String whole = schema.toString().replace("#/components/schemas/", "#/$defs/");
                    assertThat(schemas.getSchema(whole).validate(reply.ok()))
                            .as("%s", reply)
                            .isEmpty();
                    checked++;
                }
            }
        }
        assertThat(checked).isEqualTo(8);
    }

    private record Received(Seat seat, int moves, String sent, String text) {}

    @Test
    void nothingThatAPlayerReceivesNamesACardInTheOtherHandOrTheDeck() {
        List<Received> received = playByGuessing();

        Replay<DurakMove, DurakView> replay = Replay.read(
                server.get("/matches/" + game + "/replay").response().body(), new Durak());
        Match<DurakMove, DurakView> match = replay.opening();
        Set<String> seen = new HashSet<>();
        for (Received message : received) {
            while (match.length() <= message.moves()) {
                match.apply(replay.log().get(match.length()));
            }
            DurakView all = match.reveal();
            List<Card> secrets = new ArrayList<>(all.revealed().orElseThrow().deck());
            secrets.addAll(match.observe(message.seat().other()).view().hand());
            secrets.remove(all.trump());
            List<String> named = CARD.matcher(message.text())
                    .results()
                    .map(MatchResult::group)
                    .filter(card -> !card.equals(message.sent()))
                    .toList();
            assertThat(named).as(message.text()).noneMatch(card -> secrets.contains(Card.parse(card)));
            seen.addAll(named);
        }
        assertThat(seen).hasSize(36);
    }

    /** Plays a game in which the mover guesses a card from all 36, tries one of its own, and then gives up. */
    private List<Received> playByGuessing() {
        Chance random = Chance.seeded(7);
        List<Received> received = new ArrayList<>();
        while (true) {
            JsonNode state = null;
            for (ArenaPlayer player : duel.both()) {
                state = note(received, player, "", player.state(game));
                if (random.below(10) == 0 && !Duel.isOver(state)) {
                    String rest = player.games() + " " + player.profile() + " " + server.match(game);
                    received.add(new Received(seatOf(player), movesIn(state), "", rest));
                }
            }
            if (Duel.isOver(state)) {
                return received;
            }
            ArenaPlayer mover = state.get("actions_available").isEmpty() ? duel.first() : duel.second();
            String guess = random.pick(Card.all()).toString();
            state = note(received, mover, guess, mover.act(game, "action=put&card=" + guess));
            if (!state.get("action_accepted").booleanValue()) {
                List<String> hand = texts(state.at("/game_field/cards"));
                String own = hand.isEmpty() ? guess : random.pick(hand);
                state = note(received, mover, own, mover.act(game, "action=put&card=" + own));
            }
            if (!state.get("action_accepted").booleanValue()) {
                List<String> available = texts(state.get("actions_available"));
                note(received, mover, "", mover.act(game, "action=" + available.get(available.size() - 1)));
            }
        }
    }

    private JsonNode note(List<Received> received, ArenaPlayer player, String sent, JsonNode state) {
        // Only a reason may repeat the card that was sent.
        ObjectNode rest = state.deepCopy();
        String reason = String.valueOf(rest.remove("reason"));
        received.add(new Received(seatOf(player), movesIn(state), sent, reason));
        received.add(new Received(seatOf(player), movesIn(state), "", rest.toString()));
        return state;
    }

    private Seat seatOf(ArenaPlayer player) {
        return player.equals(duel.first()) ? Seat.FIRST : Seat.SECOND;
    }

    private static int movesIn(JsonNode state) {
        return state.at("/game_state/number_of_moves").intValue();
    }
}
