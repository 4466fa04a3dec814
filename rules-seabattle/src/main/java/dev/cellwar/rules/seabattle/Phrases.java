package dev.cellwar.rules.seabattle;

import java.util.stream.Collectors;

/** Moves and facts in words. */
final class Phrases {
    private Phrases() {}

    static String describe(Move move) {
        if (move instanceof Move.Shoot shot) {
            return shot.cell().toString();
        }
        if (move instanceof Move.Place place) {
            return place.ships().stream().map(Ship::toString).collect(Collectors.joining(" "));
        }
        return move instanceof Move.AutoPlace ? "auto" : "a fleet drawn on a grid";
    }

    static String narrate(Record fact) {
        if (fact instanceof Fact.FleetPlaced placed) {
            return "Player " + placed.seat() + " has placed a fleet.";
        }
        if (fact instanceof Fact.BattleBegan began) {
            return "Player " + began.shooter() + " shoots first.";
        }
        if (fact instanceof Fact.ShotFired shot) {
            String result = shot.sunk()
                    .map(ship -> "sinks a ship of " + FleetRules.cells(ship.length()))
                    .orElse(shot.result() == Fact.Result.HIT ? "hits" : "misses");
            return "Player " + shot.seat() + " shoots at " + new Cell(shot.x(), shot.y()) + " and " + result + ".";
        }
        return "";
    }
}
