package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.server.host.Host;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;

/** Reads options and fleets from clients, and has the rules check them. */
final class FleetParser {
    private static final int WATER = 0;
    private static final int SHIP = 2;

    /** A starting position would show both fleets to whoever sees the options. */
    private static final String POSITION = "position";

    private final Host host;
    private final SecureRandom seeds = new SecureRandom();

    FleetParser(Host host) {
        this.host = host;
    }

    SeaBattle usualRules() {
        return rules(JsonNodeFactory.instance.objectNode());
    }

    SeaBattle rules(JsonNode options) {
        return ErrorCode.OPTIONS_NOT_VALID.reading(() -> {
            if (options.has(POSITION)) {
                throw new BadInputException(POSITION + ": an online match starts with the players' own fleets");
            }
            return (SeaBattle) host.creator().rules("seabattle", options);
        });
    }

    static ObjectNode optionsOf(SeaBattle rules) {
        return Options.of(rules).without(POSITION);
    }

    List<Ship> randomFleet(SeaBattle rules) {
        return rules.randomFleet(Chance.seeded(seeds.nextLong()));
    }

    /** Returns the move that places a payload's {@code ships} or {@code board}, if the rules accept it. */
    static SeaBattleMove fleetIn(JsonNode payload, SeaBattle rules) {
        SeaBattleMove move = ErrorCode.STATE_NOT_VALID.reading(() -> payload.has("ships")
                ? Json.read(
                        JsonNodeFactory.instance.objectNode().set("ships", payload.get("ships")),
                        SeaBattleMove.Place.class)
                : grid(payload.path("board")));
        Match.start(rules, 0).check(Seat.FIRST, move).ifPresent(refusal -> {
            throw ErrorCode.STATE_NOT_VALID.because(refusal.message());
        });
        return move;
    }

    private static SeaBattleMove grid(JsonNode board) {
        if (!board.isArray()) {
            throw new BadInputException("board: expected a list with a number for each cell");
        }
        List<Integer> cells = new ArrayList<>();
        for (JsonNode cell : board) {
            if (!cell.isInt() || (cell.intValue() != WATER && cell.intValue() != SHIP)) {
                throw new BadInputException("board: cell " + cells.size() + " must be 0 for water or 2 for a ship");
            }
            cells.add(cell.intValue());
        }
        return new SeaBattleMove.PlaceGrid(cells);
    }
}
