package dev.cellwar.rules.cellwar.text;

import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.Tile;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A view as text: a grid with numbered rows and columns. */
public final class MapText {
    private static final int CELL_WIDTH = 5;

    private MapText() {}

    /** Draws the map under a line that says whose turn it is. */
    public static String render(CellWarView view, Ink ink) {
        Map<Position, Thing> units = new HashMap<>();
        for (Thing thing : view.things()) {
            // Of a large thing, only the cells in which it was seen.
            thing.cells().stream()
                    .filter(cell -> view.tile(cell).unitId() == thing.id())
                    .forEach(cell -> units.put(cell, thing));
        }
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
                Thing unit = units.get(cell);
                line.append(unit == null ? emptyCell(view.tile(cell), ink) : unitCell(unit, view.tile(cell), ink));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        view.things().stream()
                .map(MapText::note)
                .filter(note -> !note.isEmpty())
                .distinct()
                .forEachOrdered(note -> text.append(note).append('\n'));
        return text.toString();
    }

    /** Returns what the grid cannot show of a plug-in's unit, or nothing. */
    private static String note(Thing thing) {
        UnitType type = thing.unitType().type();
        List<String> facts = new ArrayList<>();
        thing.unitType().attributes().forEach((name, value) -> facts.add(name + " " + value));
        if (type.footprint() > 1) {
            facts.add(type.footprint() + "x" + type.footprint());
        }
        if (thing instanceof OwnUnit own) {
            if (!own.acted() && (type.actionsPerTurn() > 1 || own.actionsLeft() != 1)) {
                facts.add(own.actionsLeft() + (own.actionsLeft() == 1 ? " action left" : " actions left"));
            }
            own.cargo().forEach(kind -> facts.add("carries " + kind.type()));
        }
        if (facts.isEmpty()) {
            return thing instanceof Unit ? "" : label(thing) + ": " + type;
        }
        return label(thing) + " at " + thing.position() + ": " + type + ", " + String.join(", ", facts);
    }

    private static String emptyCell(Tile tile, Ink ink) {
        String mark = tile.knowledge() == Tile.Knowledge.FOG ? "?" : ".";
        return (tile.isVisible() ? mark : ink.paint(Ink.Colour.GREY, mark)) + padding(mark);
    }

    private static String unitCell(Thing thing, Tile tile, Ink ink) {
        String mark = label(thing) + (!tile.isVisible() ? "?" : thing instanceof OwnUnit own && own.acted() ? "*" : "");
        if (!tile.isVisible()) {
            return ink.paint(Ink.Colour.GREY, mark) + padding(mark);
        }
        return (thing instanceof Unit unit ? ink.paint(unit.owner(), mark) : mark) + padding(mark);
    }

    static String label(Thing thing) {
        return (thing instanceof Unit unit ? unit.owner().toString() : "0") + thing.unitType();
    }

    private static String padding(String text) {
        return " ".repeat(Math.max(0, CELL_WIDTH - text.length()));
    }
}
