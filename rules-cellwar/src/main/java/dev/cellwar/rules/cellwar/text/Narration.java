package dev.cellwar.rules.cellwar.text;

import dev.cellwar.core.Printable;
import dev.cellwar.rules.cellwar.CellWarEvent;
import dev.cellwar.rules.cellwar.CellWarMove;

/** Moves and events in words. */
public final class Narration {
    private Narration() {}

    /** Returns a move as a phrase. */
    public static String describe(CellWarMove move) {
        if (move instanceof CellWarMove.Choice choice) {
            return "unit " + choice.unitId() + " acts " + choice.dx() + "," + choice.dy() + " "
                    + Printable.marked(choice.ability());
        }
        return move instanceof CellWarMove.Action action
                ? "unit " + action.unitId() + " acts " + action.dx() + "," + action.dy()
                : "end of turn";
    }

    /** Returns a sentence about an event, or nothing if the map shows it. */
    public static String narrate(Record fact) {
        if (fact instanceof CellWarEvent.UnitLost lost) {
            return "Player " + lost.owner() + " loses the unit at " + lost.position() + ".";
        }
        return fact instanceof CellWarEvent.PlayerOut out ? "Player " + out.player() + " is out." : "";
    }
}
