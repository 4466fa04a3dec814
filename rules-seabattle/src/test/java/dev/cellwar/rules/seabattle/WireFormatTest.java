package dev.cellwar.rules.seabattle;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WireFormatTest {
    private static void assertJson(Object tree, String expected) {
        assertThat(tree).isEqualTo(Json.parse(expected));
    }

    @Test
    void moves() {
        Stream<SeaBattleMove> moves = Stream.of(
                SeaBattleMove.shoot("B7"),
                SeaBattleMove.place(Ship.down("C1", 2)),
                new SeaBattleMove.PlaceGrid(List.of(0, 2)),
                new SeaBattleMove.AutoPlace());
        assertJson(Json.tree(moves.map(Json::tagged).toList()), """
                [{"type": "shoot", "x": 1, "y": 6},
                 {"type": "place", "ships": [{"x": 2, "y": 0, "length": 2, "vertical": true}]},
                 {"type": "place_grid", "cells": [0, 2]},
                 {"type": "auto_place"}]
                """);
    }

    @Test
    void aViewAndASinking() {
        var match = Boards.battle(SMALL.withFleet(2, 1), "D1-E1 A1");
        List<Record> heard = Boards.heardBy(match, FIRST);
        Boards.shoot(match, "A1 D1 C1");
        assertJson(Json.tagged(heard.get(0)), """
                {"type": "shot_fired", "seat": 1, "x": 0, "y": 0, "result": "sunk",
                 "sunk": {"x": 0, "y": 0, "length": 1, "vertical": false},
                 "cleared": [{"x": 1, "y": 0}, {"x": 0, "y": 1}, {"x": 1, "y": 1}]}
                """);
        assertJson(Json.tree(match.observe(FIRST).view()), """
                {"seat": 1, "phase": "shooting", "turn": 2, "width": 5, "height": 5, "fleet": [2, 1],
                 "ships_may_touch": false, "hit_shoots_again": true,
                 "own": {"placed": true, "cells": ["ship", "water", "water", "ship", "ship" %s],
                         "ships": [{"x": 3, "y": 0, "length": 2, "vertical": false},
                                   {"x": 0, "y": 0, "length": 1, "vertical": false}],
                         "sunk": [], "afloat": [2, 1]},
                 "enemy": {"placed": true, "cells": ["sunk", "empty", "miss", "hit", "unknown", "empty", "empty" %s],
                           "ships": [{"x": 0, "y": 0, "length": 1, "vertical": false}],
                           "sunk": [{"x": 0, "y": 0, "length": 1, "vertical": false}], "afloat": [2]}}
                """.formatted(
                        ", \"water\"".repeat(20), ", \"unknown\"".repeat(18)));
    }
}
