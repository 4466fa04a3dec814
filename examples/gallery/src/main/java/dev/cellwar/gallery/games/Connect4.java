package dev.cellwar.gallery.games;

import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.SimpleTerminal;
import dev.cellwar.gallery.games.Connect4.Board;
import dev.cellwar.gallery.games.Connect4.Drop;
import java.util.List;
import java.util.stream.IntStream;

@Help("Connect Four: drop discs into seven columns, and get four in a row")
public final class Connect4 implements OpenRuleSet<Board, Drop>, SimpleTerminal<Drop, Board>, Encodable<Drop, Board> {
    private static final int WIDTH = 7;
    private static final int HEIGHT = 6;
    private static final Board EMPTY = new Board((".".repeat(WIDTH) + "\n").repeat(HEIGHT), Seat.FIRST, false);
    /** From a cell to the next in a row, a column or a diagonal. The line feed after each row stops a wrap. */
    private static final List<Integer> STEPS = List.of(1, WIDTH, WIDTH + 1, WIDTH + 2);

    /** Columns go from a to g. */
    public record Drop(char column) {}

    /** The cells are lines of text, from the top, with a dot for an empty one. */
    public record Board(String cells, Seat mover, boolean isWon) {}

    @Override
    public String id() {
        return "connect4";
    }

    @Override
    public Board start(Context context) {
        return EMPTY;
    }

    @Override
    public Status status(Board board) {
        if (board.isWon) {
            return Status.won(board.mover.other(), "four in a row");
        }
        return board.cells.contains(".") ? Status.turn(board.mover) : Status.over(Outcome.draw("a full board"));
    }

    @Override
    public List<Drop> moves(Board board, Seat seat) {
        return IntStream.range(0, WIDTH)
                .filter(column -> board.cells.charAt(column) == '.')
                .mapToObj(column -> new Drop((char) ('a' + column)))
                .toList();
    }

    @Override
    public Board apply(Board board, Seat seat, Drop drop, Context context) {
        context.announce(seat, drop);
        char[] cells = board.cells.toCharArray();
        int cell = drop.column - 'a' + (WIDTH + 1) * run(cells, drop.column - 'a', WIDTH + 1);
        cells[cell] = seat == Seat.FIRST ? 'X' : 'O';
        boolean isWon = STEPS.stream().anyMatch(step -> run(cells, cell, step) + run(cells, cell, -step) >= 3);
        return new Board(new String(cells), seat.other(), isWon);
    }

    /** Counts the cells like this one that follow it. */
    private static int run(char[] cells, int from, int step) {
        int next = from + step;
        return next >= 0 && next < cells.length && cells[next] == cells[from] ? 1 + run(cells, next, step) : 0;
    }

    @Override
    public Encoder<Drop, Board> encoder() {
        return Encoder.listing(moves(EMPTY, Seat.FIRST), List.of(2, HEIGHT, WIDTH), (board, seat, values) -> {
            String cells = board.cells.replace("\n", "");
            String ownThenOther = seat == Seat.FIRST ? "XO" : "OX";
            for (int i = 0; i < values.length; i++) {
                values[i] = cells.charAt(i % cells.length()) == ownThenOther.charAt(i / cells.length()) ? 1 : 0;
            }
        });
    }

    @Override
    public String render(Board board, Ink ink) {
        return (board.cells + "abcdefg\n").replaceAll("(.)", " $1");
    }
}
