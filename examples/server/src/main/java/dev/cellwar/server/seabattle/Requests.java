package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Departure;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.server.host.Denial;
import dev.cellwar.server.host.Table;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.Battles.Berth;
import dev.cellwar.server.seabattle.Lobby.Place;
import dev.cellwar.server.seabattle.Lobby.Role;
import dev.cellwar.server.seabattle.Session.Following;
import dev.cellwar.server.seabattle.socketio.Link;
import dev.cellwar.server.seabattle.socketio.Peer;
import dev.cellwar.server.storage.StorageException;
import java.util.Map;

/** What a client can ask for. */
final class Requests implements Peer {
    private static final Map<String, Object> DONE = Map.of();

    private final Parts parts;
    private final Link link;
    private final Session session;

    Requests(Parts parts, Link link, Link.Auth auth) {
        this.parts = parts;
        this.link = link;
        session = new Session(parts, link, auth);
    }

    @Override
    public void connected() {
        session.open();
    }

    @Override
    public Object heard(String event, JsonNode payload) {
        return switch (event) {
            case "new-game" ->
                enter(
                        payload,
                        new Place(Role.QUEUE, Lobby.QUEUE),
                        parts.shipwright().usualRules());
            case "set-step" -> shoot(payload);
            case "new-invite" -> invite(payload);
            case "get-invite" -> parts.lobby().invite(payload.path("code").asText());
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
                Map.of("games", parts.battles().history(session.identity().profile()));
            default -> throw Denial.NOT_FOUND.because("there is no event " + BadInputException.quote(event));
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

    /** Finding out whether a fleet fits a board can take a search, so it is rationed as new matches are. */
    private SeaBattle rulesIn(JsonNode payload) {
        if (!payload.hasNonNull("options")) {
            return parts.shipwright().usualRules();
        }
        parts.optionSets().take(link.client());
        return parts.shipwright().rules(payload.get("options"));
    }

    private Captain captain(JsonNode payload, SeaBattle rules) {
        String name = Mistake.NAME_NOT_VALID.reading(() -> {
            String given = payload.path("name").isTextual()
                    ? payload.get("name").textValue().strip()
                    : "";
            parts.host().checkName(given);
            return given;
        });
        SeaBattleMove fleet = Shipwright.fleetIn(payload, rules);
        parts.newMatches().take(link.client());
        return new Captain(session.identity(), name, Json.tagged(fleet).toString());
    }

    private Object enter(JsonNode payload, Place place, SeaBattle rules) {
        parts.lobby().enter(captain(payload, rules), session.id(), place, rules);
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
        SeaBattle rules = parts.shipwright().rules(parts.lobby().invite(code).options());
        return enter(payload, new Place(Role.GUEST, code), rules);
    }

    private static Level level(JsonNode payload) {
        try {
            return Json.read(payload.path("level"), Level.class);
        } catch (BadInputException e) {
            throw Mistake.OPTIONS_NOT_VALID.because("level: expected easy, medium or hard");
        }
    }

    private Object playBot(JsonNode payload, Level level, SeaBattle rules) {
        parts.lobby().playBot(captain(payload, rules), level, rules);
        return done();
    }

    private Object rematch(JsonNode payload) {
        Berth last = match(Mistake.STATE_NOT_VALID).berth;
        SeaBattle rules = parts.shipwright().rules(Json.parse(last.options()));
        return last.bot().isPresent()
                ? playBot(payload, last.bot().get(), rules)
                : enter(payload, new Place(Role.REMATCH, last.match()), rules);
    }

    private Object cancel() {
        parts.lobby().withdraw(session.identity().session());
        return done();
    }

    private Object leave() {
        parts.lobby().withdraw(session.identity().session());
        parts.battles()
                .latest(session.identity().session())
                .filter(berth -> !berth.over())
                .ifPresent(berth -> parts.host().run(berth.match(), table -> {
                    if (!table.game().isOver()) {
                        table.leave(berth.seat(), Departure.LEFT);
                    }
                }));
        return done();
    }

    private Object autoPlace(SeaBattle rules) {
        return Map.of(
                "options",
                Shipwright.optionsOf(rules),
                "ships",
                parts.shipwright().randomFleet(rules));
    }

    private Object checkFleet(JsonNode payload) {
        SeaBattleMove unused = Shipwright.fleetIn(payload, rulesIn(payload));
        return DONE;
    }

    private Object shoot(JsonNode payload) {
        Following match = match(Mistake.SHOT_NOT_VALID);
        if (!payload.path("x").isInt() || !payload.path("y").isInt()) {
            throw Mistake.SHOT_NOT_VALID.because("x and y must be whole numbers on the board");
        }
        SeaBattleMove.Shoot shot = new SeaBattleMove.Shoot(
                payload.get("x").intValue(), payload.get("y").intValue());
        try {
            return Mistake.SHOT_NOT_VALID.reading(
                    () -> parts.host().use(match.berth.match(), table -> shoot(table, match, shot)));
        } catch (StorageException e) {
            match.commentary.promptAgain();
            throw e;
        }
    }

    private static Object shoot(Table table, Following match, SeaBattleMove.Shoot shot) {
        Seat seat = match.berth.seat();
        try {
            table.play(seat, shot);
        } catch (RefusedException refused) {
            if (!refused.refusal().code().equals("AlreadyShot")) {
                throw refused;
            }
            Mark before = Battles.view(table.game(), seat).enemyAt(shot.x(), shot.y());
            match.commentary.repeat(table, shot.x(), shot.y(), before != Mark.MISS);
        }
        return DONE;
    }

    private Object say(JsonNode payload) {
        parts.chat().say(match(Mistake.CHAT_NOT_VALID).berth, payload.path("text"));
        return done();
    }

    private Object setChat(JsonNode payload) {
        if (!payload.path("open").isBoolean()) {
            throw Mistake.CHAT_NOT_VALID.because("open: expected true or false");
        }
        parts.chat()
                .setOpen(
                        match(Mistake.CHAT_NOT_VALID).berth, payload.get("open").booleanValue());
        return done();
    }

    private Following match(Mistake otherwise) {
        return session.following().orElseThrow(() -> otherwise.because("you are not in a match"));
    }
}
