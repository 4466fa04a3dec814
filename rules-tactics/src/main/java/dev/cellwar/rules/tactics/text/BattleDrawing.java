package dev.cellwar.rules.tactics.text;

import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Ink.Colour;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.BattleView;
import dev.cellwar.rules.tactics.BattleView.ModifiedValue;
import dev.cellwar.rules.tactics.BattleView.UnitEffect;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A battle in a terminal: the map, if it fits, and a line for each unit. */
public final class BattleDrawing {
    private static final int LONGEST_SIDE = 38;
    private static final int MOST_LISTED = 30;
    private static final int NAME_WIDTH = 13;
    private static final int BAR_LENGTH = 10;
    private static final List<Colour> COLOURS =
            List.of(Colour.WHITE, Colour.BLUE, Colour.GREEN, Colour.MAGENTA, Colour.YELLOW, Colour.CYAN, Colour.BROWN);

    private BattleDrawing() {}

    /** Draws a battle between two rounds. */
    public static String render(BattleView view, Ink ink) {
        int alive = view.units().size();
        StringBuilder text = new StringBuilder("Round " + view.round() + ": " + alive
                + (alive == 1 ? " unit" : " units") + " on a " + view.width() + "x" + view.height() + " map\n");
        if (view.width() <= LONGEST_SIDE && view.height() <= LONGEST_SIDE) {
            for (String[] row : map(view, ink)) {
                text.append("  ").append(String.join(" ", row)).append('\n');
            }
        }
        List<UnitView> listed = view.units().subList(0, Math.min(alive, MOST_LISTED));
        int width = listed.stream().mapToInt(unit -> name(unit).length()).reduce(NAME_WIDTH, Math::max);
        listed.forEach(unit -> text.append(unitLine(unit, width, ink)));
        if (alive > MOST_LISTED) {
            text.append("  and ").append(alive - MOST_LISTED).append(" more\n");
        }
        return text.toString();
    }

    private static String[][] map(BattleView view, Ink ink) {
        String[][] cells = new String[(int) view.height()][(int) view.width()];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, ink.paint(Colour.GREY, ".")));
        view.cellEffects().forEach(effect -> fill(cells, effect.area(), ink.paint(Colour.RED, "*")));
        // Where a cell is shared, the unit on the ground is drawn last.
        view.units().stream()
                .sorted(Comparator.comparing(unit -> !unit.flying()))
                .forEach(unit -> fill(cells, new Area(unit.x(), unit.y(), unit.size(), unit.size()), mark(unit, ink)));
        return cells;
    }

    private static void fill(String[][] cells, Area area, String mark) {
        for (int y = (int) area.y(); y < area.y() + area.height(); y++) {
            Arrays.fill(cells[y], (int) area.x(), (int) (area.x() + area.width()), mark);
        }
    }

    private static String mark(UnitView unit, Ink ink) {
        String initial = unit.type().substring(0, 1);
        // Allies share a colour.
        long side = unit.team().or(unit::leaderId).orElse(unit.id());
        return ink.paint(
                COLOURS.get((int) (side % COLOURS.size())), unit.flying() ? initial : initial.toUpperCase(Locale.ROOT));
    }

    private static String name(UnitView unit) {
        return unit.type() + " " + unit.id();
    }

    private static String notes(UnitView unit) {
        StringBuilder notes = new StringBuilder();
        unit.team().ifPresent(team -> notes.append(", team ").append(team));
        unit.leaderId()
                .filter(leader -> !unit.makerId().equals(unit.leaderId()))
                .ifPresent(leader -> notes.append(", with unit ").append(leader));
        unit.makerId().ifPresent(maker -> notes.append(", made by unit ").append(maker));
        for (ModifiedValue changed : unit.modified()) {
            notes.append(", " + changed.attribute().replace('_', ' ') + " " + changed.value() + " (base "
                    + changed.base() + ")");
        }
        return notes.toString();
    }

    private static String unitLine(UnitView unit, int nameWidth, Ink ink) {
        int filled = (int) ((unit.hp() * BAR_LENGTH + unit.startingHp() - 1) / unit.startingHp());
        String bar =
                ink.paint(Colour.GREEN, "#".repeat(filled)) + ink.paint(Colour.GREY, "-".repeat(BAR_LENGTH - filled));
        String effects = unit.effects().stream()
                .map(UnitEffect::type)
                .distinct()
                .map(type -> ", " + ink.paint(Colour.RED, type))
                .collect(Collectors.joining());
        return String.format(
                Locale.ROOT,
                "  %s %-" + nameWidth + "s %s %7s  at (%d, %d)%s%s%s\n",
                mark(unit, ink),
                name(unit),
                bar,
                unit.hp() + "/" + unit.startingHp(),
                unit.x(),
                unit.y(),
                unit.goal()
                        .map(goal -> ", bound for (" + goal.x() + ", " + goal.y() + ")")
                        .orElse(""),
                notes(unit),
                effects);
    }
}
