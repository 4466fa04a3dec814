package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.server.host.Exit;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.BattleStore.SessionSeat;
import dev.cellwar.server.seabattle.ClientSession.FollowedMatch;
import dev.cellwar.server.seabattle.Lobby.Place;
import dev.cellwar.server.seabattle.Lobby.Role;
import dev.cellwar.server.seabattle.socketio.ClientConnection;
import dev.cellwar.server.seabattle.socketio.ConnectionHandler;
import dev.cellwar.server.storage.StorageException;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** What a client can ask for. */
final class ClientEvents implements ConnectionHandler {
    private static final Map<String, Object> DONE = Map.of();

    private final SeaBattleServices services;
    private final ClientConnection connection;
    private final ClientSession session;

    ClientEvents(SeaBattleServices services, ClientConnection connection, ClientConnection.Auth auth) {
        this.services = services;
        this.connection = connection;
        session = new ClientSession(services, connection, auth);
    }

    @Override
    public void connected() {
        session.open();
    }

    @Override
    public Object onEvent(String event, JsonNode payload) {
        return switch (event) {
            case "new-game" ->
                enter(
                        payload,
                        new Place(Role.QUEUE, Lobby.QUEUE),
                        services.fleetParser().usualRules());
            case "set-step" -> shoot(payload);
            case "new-invite" -> invite(payload);
            case "get-invite" -> services.lobby().invite(payload.path("code").asText());
            case "accept-invite" -> accept(payload);
            case "new-bot-game" -> playBot(payload, level(payload), rulesIn(payload));
            case "rematch" -> rematch(payload);
            case "cancel" -> cancel();
            case "leave" -> leave();
            case "auto-place" -> autoPlace(rulesIn(payload));
            case "check-fleet" -> checkFleet(payload);
            case "chat" -> say(payload);
            case "set-chat" -> setChat(payload);
            case "history" ->
                Map.of("games", services.battles().history(session.identity().profile()));
            default -> throw RefusalCode.NOT_FOUND.because("there is no event " + BadInputException.quote(event));
        };
    }

    @Override
    public void disconnected(boolean onPurpose) {
        try {
            if (onPurpose) {
                leave();
            }
        } finally {
            session.close();
        }
    }

    private SeaBattle rulesIn(JsonNode payload) {
        return services.rulesIn(payload, connection.client());
    }

    private WaitingPlayer readPlayer(JsonNode payload, SeaBattle rules) {
        String name = ErrorCode.NAME_NOT_VALID.reading(() -> {
            String given = payload.path("name").isTextual()
                    ? payload.get("name").textValue().strip()
                    : "";
            services.host().checkName(given);
            return given;
        });
        SeaBattleMove fleet = FleetParser.fleetIn(payload, rules);
        services.newMatches().take(connection.client());
        return new WaitingPlayer(
                session.identity(), name, Json.tagged(fleet).toString(), Optional.of(Tokens.hash(connection.client())));
    }

    private Object enter(JsonNode payload, Place place, SeaBattle rules) {
        services.lobby().enter(readPlayer(payload, rules), session.id(), place, rules);
        return done();
    }

    /** By the time a change is acknowledged, or the next event is read, the client has been told of it. */
    private Object done() {
        session.catchUp();
        return DONE;
    }

    private Object invite(JsonNode payload) {
        String code = Tokens.newId();
        enter(payload, new Place(Role.HOST, code), rulesIn(payload));
        return Map.of("code", code);
    }

    private Object accept(JsonNode payload) {
        String code = payload.path("code").asText();
        SeaBattle rules =
                services.fleetParser().rules(services.lobby().invite(code).options());
        return enter(payload, new Place(Role.GUEST, code), rules);
    }

    private static BotLevel level(JsonNode payload) {
        try {
            return Json.read(payload.path("level"), BotLevel.class);
        } catch (BadInputException e) {
            throw ErrorCode.OPTIONS_NOT_VALID.because("level: expected easy, medium or hard");
        }
    }

    private Object playBot(JsonNode payload, BotLevel level, SeaBattle rules) {
        services.lobby().playBot(readPlayer(payload, rules), level, rules);
        return done();
    }

    private Object rematch(JsonNode payload) {
        SessionSeat last = match(ErrorCode.STATE_NOT_VALID).sessionSeat;
        SeaBattle rules = services.fleetParser().rules(Json.parse(last.options()));
        return last.bot().isPresent()
                ? playBot(payload, last.bot().get(), rules)
                : enter(payload, new Place(Role.REMATCH, last.match()), rules);
    }

    private Object cancel() {
        services.lobby().withdraw(session.identity().session());
        return done();
    }

    private Object leave() {
        services.lobby().withdraw(session.identity().session());
        services.battles()
                .latest(session.identity().session())
                .filter(sessionSeat -> !sessionSeat.over())
                .ifPresent(sessionSeat -> services.host().run(sessionSeat.match(), locked -> {
                    if (!locked.game().isOver()) {
                        locked.leave(sessionSeat.seat(), Exit.RESIGNED);
                    }
                }));
        return done();
    }

    private Object autoPlace(SeaBattle rules) {
        return Map.of(
                "options",
                FleetParser.optionsOf(rules),
                "ships",
                services.fleetParser().randomFleet(rules));
    }

    private Object checkFleet(JsonNode payload) {
        SeaBattleMove unused = FleetParser.fleetIn(payload, rulesIn(payload));
        return DONE;
    }

    private Object shoot(JsonNode payload) {
        FollowedMatch match = match(ErrorCode.SHOT_NOT_VALID);
        if (!payload.path("x").isInt() || !payload.path("y").isInt()) {
            throw ErrorCode.SHOT_NOT_VALID.because("x and y must be whole numbers on the board");
        }
        SeaBattleMove.Shoot shot = new SeaBattleMove.Shoot(
                payload.get("x").intValue(), payload.get("y").intValue());
        try {
            return ErrorCode.SHOT_NOT_VALID.reading(
                    () -> services.host().use(match.sessionSeat.match(), locked -> shoot(locked, match, shot)));
        } catch (StorageException e) {
            match.reporter.promptAgain();
            throw e;
        }
    }

    private static Object shoot(LockedMatch locked, FollowedMatch match, SeaBattleMove.Shoot shot) {
        Seat seat = match.sessionSeat.seat();
        try {
            locked.play(seat, shot);
        } catch (RefusedException refused) {
            if (!refused.refusal().code().equals("AlreadyShot")) {
                throw refused;
            }
            Mark before = BattleStore.view(locked.game(), seat).enemyAt(shot.x(), shot.y());
            match.reporter.answerRepeatedShot(locked, shot.x(), shot.y(), before != Mark.MISS);
        }
        return DONE;
    }

    private Object say(JsonNode payload) {
        String text = payload.path("text").isTextual() ? payload.get("text").textValue() : "";
        return inChat((locked, seat) -> {
            if (!SocialReporter.ChatStatus.of(locked.game(), seat).opponent()) {
                throw new BadInputException("the chat is closed");
            }
            locked.social().say(seat, text);
        });
    }

    private Object setChat(JsonNode payload) {
        if (!payload.path("open").isBoolean()) {
            throw ErrorCode.CHAT_NOT_VALID.because("open: expected true or false");
        }
        return inChat((locked, seat) ->
                locked.social().setChatOpen(seat, payload.get("open").booleanValue()));
    }

    private Object inChat(BiConsumer<LockedMatch, Seat> action) {
        SessionSeat held = match(ErrorCode.CHAT_NOT_VALID).sessionSeat;
        return ErrorCode.CHAT_NOT_VALID.reading(() -> {
            services.host().run(held.match(), locked -> action.accept(locked, held.seat()));
            return done();
        });
    }

    private FollowedMatch match(ErrorCode otherwise) {
        return session.followed().orElseThrow(() -> otherwise.because("you are not in a match"));
    }
}
