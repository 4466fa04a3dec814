package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Match;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.Change;
import java.util.List;

/** A match that a law watches, with its rules. */
record Game(CellWar rules, Match<CellWarMove, CellWarView> match) {
    /** Returns all that is on the map. */
    List<Thing> things() {
        return match.reveal().things();
    }

    static Change.State state(Thing thing) {
        return new Change.State(
                thing instanceof Unit unit ? unit.owner().number() : 0, thing.unitType(), thing.position());
    }

    /** Returns a text that tells any two states apart, whichever load of a plug-in their types came from. */
    static String describe(Change.State state) {
        return state.owner() + ":" + Json.tree(state.unitType()) + "@" + state.position();
    }

    static List<String> describe(List<Thing> things) {
        return things.stream().map(thing -> describe(state(thing))).toList();
    }
}
