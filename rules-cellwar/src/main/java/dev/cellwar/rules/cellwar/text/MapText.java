package dev.cellwar.rules.cellwar.text;

import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.Tile;
import java.util.HashMap;
import java.util.Map;

/** A view as text: a grid with numbered rows and columns. */
public final class MapText {
    private static final int CELL_WIDTH = 5;

    private MapText() {}

    /** Draws the map under a line that says whose turn it is. */
    public static String render(CellWarView view, Ink ink) {
        Map<Position, Unit> units = new HashMap<>();
        view.myUnits().forEach(unit -> units.put(unit.position(), unit));
        view.otherUnits().forEach(unit -> units.put(unit.position(), unit));
        StringBuilder text = new StringBuilder("Round " + view.round() + ", ");
        text.append(
                        view.winner() != null
                                ? ink.paint(view.winner(), "player " + view.winner()) + " has won"
                                : ink.paint(view.currentPlayer(), "player " + view.currentPlayer()) + " to move")
                .append('\n');
        StringBuilder line = new StringBuilder(padding(""));
        for (int x = 0; x < view.width(); x++) {
            line.append(x).append(padding(Integer.toString(x)));
        }
        text.append(line.toString().stripTrailing()).append('\n');
        for (int y = 0; y < view.height(); y++) {
            line = new StringBuilder(padding(y + "  ") + y + "  ");
            for (int x = 0; x < view.width(); x++) {
                Position cell = new Position(x, y);
                Unit unit = units.get(cell);
                line.append(unit == null ? emptyCell(view.tile(cell), ink) : unitCell(unit, ink));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private static String emptyCell(Tile tile, Ink ink) {
        String mark = tile.knowledge() == Tile.Knowledge.FOG ? "?" : ".";
        return (tile.isVisible() ? mark : ink.paint(Ink.Colour.GREY, mark)) + padding(mark);
    }

    private static String unitCell(Unit unit, Ink ink) {
        boolean remembered = unit instanceof OtherUnit other && !other.visible();
        String mark = label(unit) + (remembered ? "?" : unit instanceof OwnUnit own && own.acted() ? "*" : "");
        return (remembered ? ink.paint(Ink.Colour.GREY, mark) : ink.paint(unit.owner(), mark)) + padding(mark);
    }

    static String label(Unit unit) {
        return unit.owner().toString() + unit.unitType();
    }

    private static String padding(String text) {
        return " ".repeat(Math.max(0, CELL_WIDTH - text.length()));
    }
}
