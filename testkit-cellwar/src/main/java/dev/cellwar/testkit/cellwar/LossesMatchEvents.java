package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Event;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.cellwar.CellWarEvent;
import dev.cellwar.rules.cellwar.CellWarMove;
import java.util.ArrayList;
import java.util.List;

/** Each unit that leaves the map is reported once, to its owner alone, and nothing else is. */
final class LossesMatchEvents implements Watcher {
    private final Game game;
    private final List<String> reported = new ArrayList<>();
    private List<String> before = List.of();

    LossesMatchEvents(Game game) {
        this.game = game;
        game.match().listen(this::hear);
    }

    private void hear(Event event) {
        if (event.fact() instanceof CellWarEvent.UnitLost lost) {
            reported.add(describe(lost.unitId(), event.audience()));
        } else if (event.fact() instanceof CellWarEvent.UnitLoaded loaded) {
            reported.add(describe(loaded.unitId(), event.audience()));
        }
    }

    @Override
    public void before(CellWarMove move) {
        before = units();
        reported.clear();
    }

    @Override
    public void after(CellWarMove move) {
        List<String> gone = new ArrayList<>(before);
        gone.removeAll(units());
        Watcher.requireSame(gone, reported, "the losses that were reported");
    }

    private List<String> units() {
        return game.match().reveal().otherUnits().stream()
                .map(unit -> describe(unit.id(), Seats.of(unit.owner())))
                .toList();
    }

    private static String describe(int id, Seats told) {
        return "unit " + id + " to " + told;
    }
}
