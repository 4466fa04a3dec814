package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Printable;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What the players of a match write to each other, while all of them keep it open. */
public final class Chat {
    private static final int MOST_LINES = 500;
    private static final int CARRIED_OVER = 100;

    /**
     * One message.
     *
     * @param number from 1 in each match
     * @param earlier whether it was carried over from the match before
     */
    public record Line(int number, Seat playerId, String text, boolean earlier) {}

    private final List<Line> lines = new ArrayList<>();
    private Seats closedBy = Seats.NONE;
    private long characters;

    Chat() {}

    public List<Line> linesAfter(int number) {
        return lines.stream()
                .skip(number)
                .filter(line -> !line.text().isEmpty())
                .toList();
    }

    public Seats closedBy() {
        return closedBy;
    }

    long characters() {
        return characters;
    }

    /** Returns the journal's line for a message, or refuses it. */
    JournalLine.Said say(Seat seat, String given, int mostCharacters) {
        String text = given.strip();
        if (text.isEmpty() || text.codePointCount(0, text.length()) > mostCharacters) {
            throw new BadInputException("text: must have from 1 to " + mostCharacters + " characters");
        }
        if (!Printable.isClean(text)) {
            throw new BadInputException("text: must be one line, without control characters");
        }
        if (!closedBy.isEmpty()) {
            throw RefusalCode.CHAT_CLOSED.because("the chat is closed");
        }
        if (lines.stream().filter(line -> !line.earlier()).count() >= MOST_LINES) {
            throw RefusalCode.CHAT_FULL.because("the chat has reached its " + MOST_LINES + " lines");
        }
        return new JournalLine.Said(seat, text, false);
    }

    /** Returns the journal's lines that continue this chat where the players have other seats. */
    List<JournalLine> carryOver(UnaryOperator<Seat> newSeat, Seats beginOpen) {
        List<JournalLine> carried = new ArrayList<>();
        linesAfter(Math.max(0, lines.size() - CARRIED_OVER))
                .forEach(line -> carried.add(new JournalLine.Said(newSeat.apply(line.playerId()), line.text(), true)));
        closedBy.minus(beginOpen)
                .list()
                .forEach(seat -> carried.add(new JournalLine.ChatSet(newSeat.apply(seat), false)));
        return carried;
    }

    void add(JournalLine.Said said) {
        lines.add(new Line(lines.size() + 1, said.seat(), said.text(), said.earlier()));
        characters += said.text().length();
    }

    void setOpen(Seat seat, boolean open) {
        closedBy = open ? closedBy.without(seat) : closedBy.with(seat);
    }

    /** Forgets a guest who has left the lobby, whose words would pass for those of the next in its seat. */
    void forget(Seat seat) {
        setOpen(seat, true);
        lines.replaceAll(line -> line.playerId() == seat ? new Line(line.number(), seat, "", true) : line);
    }
}
