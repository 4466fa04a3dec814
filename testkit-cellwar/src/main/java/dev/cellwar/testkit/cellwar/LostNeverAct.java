package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.Direction;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What has left the map never comes back, and its id takes no action. */
final class LostNeverAct implements Watcher {
    private final Game game;
    private final Set<Integer> lost = new TreeSet<>();
    private Set<Integer> present;

    LostNeverAct(Game game) {
        this.game = game;
        present = ids();
    }

    @Override
    public void after(CellWarMove move) {
        Set<Integer> now = ids();
        present.stream().filter(id -> !now.contains(id)).forEach(lost::add);
        present = now;
        for (int id : lost) {
            Watcher.require(!now.contains(id), () -> "unit " + id + " was lost, and is back on the map");
            for (Seat seat : game.match().acting().list()) {
                Watcher.require(
                        game.match()
                                .check(seat, new CellWarMove.Action(id, Direction.STAY))
                                .filter(refusal -> refusal.code().equals("UnitNotFound"))
                                .isPresent(),
                        () -> "unit " + id + " was lost, and still answers to player " + seat);
            }
        }
    }

    private Set<Integer> ids() {
        return game.things().stream().map(Thing::id).collect(Collectors.toSet());
    }
}
