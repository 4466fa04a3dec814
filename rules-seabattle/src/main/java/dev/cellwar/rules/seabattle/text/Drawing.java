package dev.cellwar.rules.seabattle.text;

import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Ink.Colour;
import dev.cellwar.rules.seabattle.BoardView;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Draws boards as text. Every mark has a character of its own, so colour only helps. */
public record Drawing(Grid grid, Ink ink) {
    private static final int TERMINAL_COLUMNS = 80;
    private static final int NARROWEST_PANEL = 23;
    private static final String GAP = "     ";

    public String of(SeaBattleView view) {
        List<String> own = panel(view.seat(), view.own());
        List<String> enemy = panel(view.seat().other(), view.enemy());
        List<String> lines = new ArrayList<>();
        if (2 * panelWidth() + GAP.length() <= TERMINAL_COLUMNS) {
            for (int i = 0; i < own.size(); i++) {
                lines.add(own.get(i) + GAP + enemy.get(i));
            }
        } else {
            lines.addAll(own);
            lines.add("");
            lines.addAll(enemy);
        }
        lines.add(ink.paint(Colour.GREY, "# ship   X hit   * sunk   o miss   - known empty"));
        if (view.phase() == SeaBattleView.Phase.PLACING) {
            lines.add("Fleet: " + lengths(view.fleet()) + (view.shipsMayTouch() ? "" : " (ships may not touch)"));
        } else {
            lines.add(afloat(view.seat(), view.own()));
            lines.add(afloat(view.seat().other(), view.enemy()));
        }
        return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
    }

    private List<String> panel(Seat owner, BoardView board) {
        List<String> lines = new ArrayList<>();
        String title = "   Player " + owner + (board.placed() ? "" : ": no fleet");
        lines.add(ink.paint(owner, title) + " ".repeat(panelWidth() - title.length()));
        lines.addAll(boardLines(owner, board.cells()));
        return lines;
    }

    /** Returns the lines of one board, all as wide as a panel. */
    List<String> boardLines(Seat owner, List<Mark> marks) {
        String padding = " ".repeat(panelWidth() - 2 - 2 * grid.width());
        StringBuilder letters = new StringBuilder("  ");
        for (int x = 0; x < grid.width(); x++) {
            letters.append(' ').append((char) ('A' + x));
        }
        List<String> lines = new ArrayList<>(List.of(letters + padding));
        for (int y = 0; y < grid.height(); y++) {
            StringBuilder line = new StringBuilder(y < 9 ? " " : "").append(y + 1);
            for (int x = 0; x < grid.width(); x++) {
                line.append(' ').append(symbol(owner, marks.get(grid.index(x, y))));
            }
            lines.add(line + padding);
        }
        return lines;
    }

    private int panelWidth() {
        return Math.max(NARROWEST_PANEL, 2 + 2 * grid.width());
    }

    private String symbol(Seat owner, Mark mark) {
        return switch (mark) {
            case UNKNOWN, WATER -> ".";
            case SHIP -> ink.paint(owner, "#");
            case EMPTY -> ink.paint(Colour.GREY, "-");
            case MISS -> ink.paint(Colour.CYAN, "o");
            case HIT -> ink.paint(Colour.YELLOW, "X");
            case SUNK -> ink.paint(Colour.MAGENTA, "*");
        };
    }

    private String afloat(Seat owner, BoardView board) {
        return ink.paint(owner, "Player " + owner) + " has afloat: "
                + (board.afloat().isEmpty() ? "nothing" : lengths(board.afloat()));
    }

    static String lengths(List<Integer> lengths) {
        return lengths.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
