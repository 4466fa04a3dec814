package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.NeutralUnit;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.Change;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Where nothing is hidden, an action does just what its preview says. So a copy is played without the hidden. */
final class TruePreviews implements Watcher {
    private static final Context UNWATCHED = new Context() {
        @Override
        public boolean isWatched() {
            return false;
        }

        @Override
        public void emit(Seats audience, Record fact) {}

        @Override
        public int below(int bound) {
            throw new IllegalStateException("CellWar has no chance");
        }
    };

    private final CellWar rules;
    private final World<UnitType> world;

    TruePreviews(Game game) {
        rules = game.rules();
        world = rules.start(UNWATCHED);
    }

    @Override
    public void after(CellWarMove move) {
        Seat seat = Objects.requireNonNull(world.turn().mover());
        if (!move.equals(CellWarMove.END_TURN)) {
            compare(withoutMemories(rules.view(world, seat)), seat, move);
        }
        rules.apply(world, seat, move, UNWATCHED);
    }

    private void compare(CellWarView view, Seat seat, CellWarMove move) {
        Map<Integer, Change.State> expected = new HashMap<>();
        view.things().forEach(thing -> expected.put(thing.id(), Game.state(thing)));
        // The disguise also drops the secrets of units in sight, such as cargo.
        World<UnitType> copy = rules.secrets().disguise(world.copy(), seat, Chance.seeded(0));
        copy.entities().stream()
                .filter(unit -> !expected.containsKey(unit.id()))
                .forEach(Entity::remove);
        copy.takeRemoved();
        rules.apply(copy, seat, move, UNWATCHED);
        if (copy.turn().mover() != seat) {
            // The mover has gone out, and the next turn, which no preview covers, has begun.
            return;
        }
        List<String> foretold = new ArrayList<>();
        for (Change change : CellWar.changes(view, move)) {
            expected.remove(change.unitId());
            if (change.after() != null) {
                foretold.add(Game.describe(change.after()));
            }
        }
        expected.values().forEach(state -> foretold.add(Game.describe(state)));
        Watcher.requireSame(foretold, Game.describe(rules.reveal(copy).things()), "the map after a previewed move");
        for (int id : CellWar.preview(view, move).destroyed()) {
            Watcher.require(copy.entity(id) == null, () -> "unit " + id + " outlives a preview of its destruction");
        }
    }

    private static CellWarView withoutMemories(CellWarView view) {
        return new CellWarView(
                view.playerId(),
                view.width(),
                view.height(),
                view.currentPlayer(),
                view.round(),
                view.winner(),
                view.tiles(),
                view.myUnits(),
                view.otherUnits().stream().filter(OtherUnit::visible).toList(),
                view.playersLeft(),
                view.neutralUnits().stream().filter(NeutralUnit::visible).toList());
    }
}
