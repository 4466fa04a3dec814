package dev.cellwar.rules.cubes.text;

import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Turn;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** The score sheet and the dice, as text. */
public final class Drawing {
    private static final int POINTS_PER_MARK = 50;
    /** The three rows of pips of each face. */
    private static final List<List<String>> PIPS = List.of(
            List.of("     ", "  o  ", "     "),
            List.of("o    ", "     ", "    o"),
            List.of("o    ", "  o  ", "    o"),
            List.of("o   o", "     ", "o   o"),
            List.of("o   o", "  o  ", "o   o"),
            List.of("o   o", "o   o", "o   o"));

    private Drawing() {}

    public static String of(CubesView view, Ink ink) {
        StringBuilder text = new StringBuilder("Round " + view.round() + "\n");
        for (Seat seat : Seat.first(view.seats())) {
            text.append(score(view, seat, ink)).append('\n');
        }
        Dice dice = view.dice();
        if (dice.size() == 0) {
            return text.toString();
        }
        text.append('\n').append(row(dice, ink, face -> "┌───────┐"));
        for (int row = 0; row < 3; row++) {
            int line = row;
            text.append(
                    row(dice, ink, face -> "│ " + PIPS.get(face - 1).get(line).replace('o', '●') + " │"));
        }
        text.append(row(dice, ink, face -> "└── " + face + " ──┘"));
        Turn turn = view.turn();
        text.append("Roll " + (Turn.ROLLS + 1 - turn.rollsLeft()) + " of " + Turn.ROLLS + ", with " + turn.points()
                + " in hand. Holding " + dice.scoring() + " adds " + dice.points() + ".");
        return text.append(dice.isStrike() ? " A strike: five fresh dice next.\n" : "\n")
                .toString();
    }

    private static String score(CubesView view, Seat seat, Ink ink) {
        int total = view.total(seat);
        int marks = Math.min(total, Cubes.TARGET) / POINTS_PER_MARK;
        String bar = ink.paint(seat, "█".repeat(marks))
                + ink.paint(Ink.Colour.GREY, "·".repeat(Cubes.TARGET / POINTS_PER_MARK - marks));
        String note = "";
        if (view.hasLeft(seat)) {
            note = "  left";
        } else if (view.winner().equals(Optional.of(seat))) {
            note = "  wins";
        } else if (view.isOnBarrel(seat)) {
            note = "  on the barrel, needs " + (Cubes.TARGET - total);
        }
        boolean moves = seat == view.mover() && view.dice().size() > 0;
        return (moves ? "> " : "  ")
                + ink.paint(seat, "Player " + seat)
                + String.format(Locale.ROOT, " %4d ", total)
                + bar
                + note;
    }

    private static String row(Dice dice, Ink ink, IntFunction<String> part) {
        return dice.faces().stream()
                .map(face -> ink.paint(
                        dice.scoring().count(face) > 0 ? Ink.Colour.YELLOW : Ink.Colour.GREY, part.apply(face)))
                .collect(Collectors.joining(" ", "", "\n"));
    }
}
