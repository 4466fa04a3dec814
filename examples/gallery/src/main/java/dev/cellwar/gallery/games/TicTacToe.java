package dev.cellwar.gallery.games;

import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.SimpleTerminal;
import dev.cellwar.gallery.games.TicTacToe.Board;
import dev.cellwar.gallery.games.TicTacToe.Mark;
import java.util.List;
import java.util.regex.Pattern;

@Help("Tic-tac-toe: three in a row")
public final class TicTacToe implements OpenRuleSet<Board, Mark>, SimpleTerminal<Mark, Board>, Encodable<Mark, Board> {
    private static final Pattern LINE =
            Pattern.compile("^(?:...)*([XO])\\1\\1|([XO])..\\2..\\2|^([XO])...\\3...\\3|^..([XO]).\\4.\\4");

    /** Cells go from a to i, along each row from the top. */
    public record Mark(char cell) {}

    /** Each of the nine cells is X, O or its own letter. */
    public record Board(String cells, Seat mover) {}

    @Override
    public String id() {
        return "tictactoe";
    }

    @Override
    public Board start(Context context) {
        return new Board("abcdefghi", Seat.FIRST);
    }

    @Override
    public Status status(Board board) {
        if (LINE.matcher(board.cells).find()) {
            return Status.won(board.mover.other(), "three in a row");
        }
        return moves(board, board.mover).isEmpty()
                ? Status.over(Outcome.draw("a full board"))
                : Status.turn(board.mover);
    }

    @Override
    public List<Mark> moves(Board board, Seat seat) {
        return board.cells
                .chars()
                .filter(Character::isLowerCase)
                .mapToObj(cell -> new Mark((char) cell))
                .toList();
    }

    @Override
    public Board apply(Board board, Seat seat, Mark mark, Context context) {
        context.announce(seat, mark);
        return new Board(board.cells.replace(mark.cell, seat == Seat.FIRST ? 'X' : 'O'), seat.other());
    }

    @Override
    public String render(Board board, Ink ink) {
        return board.cells.replaceAll("(.)(.)(.)", "$1 $2 $3\n");
    }
}
