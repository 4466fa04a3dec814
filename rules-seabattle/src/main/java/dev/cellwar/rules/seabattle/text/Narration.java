package dev.cellwar.rules.seabattle.text;

import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattleEvent;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import java.util.stream.Collectors;

/** Moves and facts in words. */
public final class Narration {
    private Narration() {}

    public static String describe(SeaBattleMove move) {
        if (move instanceof SeaBattleMove.Shoot shot) {
            return shot.cell().toString();
        }
        if (move instanceof SeaBattleMove.Place place) {
            return place.ships().stream().map(Ship::toString).collect(Collectors.joining(" "));
        }
        return move instanceof SeaBattleMove.AutoPlace ? "auto" : "a fleet drawn on a grid";
    }

    public static String narrate(Record fact) {
        if (fact instanceof SeaBattleEvent.FleetPlaced placed) {
            return "Player " + placed.seat() + " has placed a fleet.";
        }
        if (fact instanceof SeaBattleEvent.BattleBegan began) {
            return "Player " + began.shooter() + " shoots first.";
        }
        if (fact instanceof SeaBattleEvent.ShotFired shot) {
            String result = shot.sunk()
                    .map(ship -> "sinks a ship of " + FleetRules.cells(ship.length()))
                    .orElse(shot.result() == SeaBattleEvent.Result.HIT ? "hits" : "misses");
            return "Player " + shot.seat() + " shoots at " + new Cell(shot.x(), shot.y()) + " and " + result + ".";
        }
        return "";
    }
}
