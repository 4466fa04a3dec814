package dev.cellwar.rules.cellwar;

/** One unit's action, or the end of the turn. */
public sealed interface CellWarMove {
    /** Ends the turn. */
    CellWarMove END_TURN = new EndTurn();

    /** A unit acts along a vector from its top left cell. Only a plug-in's unit reaches beyond -1 to 1. */
    record Action(int unitId, int dx, int dy) implements CellWarMove {
        /** Makes an action in a direction. */
        public Action(int unitId, Direction direction) {
            this(unitId, direction.dx(), direction.dy());
        }
    }

    /** Ends the turn, once no unit can act. */
    record EndTurn() implements CellWarMove {}

    /** A plug-in's unit uses an ability that the vector alone would not tell from another. */
    record Choice(int unitId, int dx, int dy, String ability) implements CellWarMove {}
}
