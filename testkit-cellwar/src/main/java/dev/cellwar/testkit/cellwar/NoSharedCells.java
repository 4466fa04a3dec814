package dev.cellwar.testkit.cellwar;

import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.Position;

/** No two things take one cell, and the map agrees with where they are. */
record NoSharedCells(Game game) implements Watcher {
    @Override
    public void after(CellWarMove move) {
        CellWarView map = game.match().reveal();
        for (Thing thing : map.things()) {
            for (Position cell : thing.cells()) {
                Watcher.require(
                        map.contains(cell) && map.tile(cell).unitId() == thing.id(),
                        () -> "unit " + thing.id() + " stands on " + cell + ", which is not its own");
            }
        }
    }
}
