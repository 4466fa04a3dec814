package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Printable;
import dev.cellwar.core.Seat;
import dev.cellwar.server.seabattle.BattleStore.SessionSeat;
import dev.cellwar.server.storage.Database;
import java.util.List;

/** What the two players of a match write to each other, while both keep it open. */
final class Chat {
    private static final int MOST_LINES = 500;

    /** Whether each side has the chat open. */
    record Status(boolean own, boolean opponent) {
        static final Status OPEN = new Status(true, true);

        static Status of(int closedBits, Seat seat) {
            return new Status((closedBits & bitOf(seat)) == 0, (closedBits & bitOf(seat.other())) == 0);
        }
    }

    /** Messages are numbered from 1 in each match. */
    record Message(int number, boolean mine, String text) {}

    private final Database database;
    private final int mostCharacters;

    Chat(Database database, int mostCharacters) {
        this.database = database;
        this.mostCharacters = mostCharacters;
    }

    static int bitOf(Seat seat) {
        return 1 << seat.index();
    }

    void say(SessionSeat sessionSeat, JsonNode given) {
        String text = given.isTextual() ? given.textValue().strip() : "";
        if (text.isEmpty() || text.codePointCount(0, text.length()) > mostCharacters) {
            throw ErrorCode.CHAT_NOT_VALID.because("text: must have from 1 to " + mostCharacters + " characters");
        }
        if (!Printable.isClean(text)) {
            throw ErrorCode.CHAT_NOT_VALID.because("text: must be one line, without control characters");
        }
        boolean said = database.write(sessionSeat.match(), sql -> {
            long number = sql.number("""
                    update seabattle_matches set chat_lines = chat_lines + 1
                    where id = ? and chat_closed = 0 and chat_lines < ? returning chat_lines""", sessionSeat.match(), MOST_LINES);
            if (number > 0) {
                sql.update(
                        "insert into seabattle_chat (match_id, number, seat, line) values (?, ?, ?, ?)",
                        sessionSeat.match(),
                        number,
                        sessionSeat.seat().number(),
                        text);
                BattleStore.wakePlayers(sql, sessionSeat.match());
            }
            return number > 0;
        });
        if (!said) {
            throw ErrorCode.CHAT_NOT_VALID.because("the chat is closed, or has reached its " + MOST_LINES + " lines");
        }
    }

    void setOpen(SessionSeat sessionSeat, boolean open) {
        int bit = bitOf(sessionSeat.seat());
        database.write(sessionSeat.match(), sql -> {
            BattleStore.wakePlayers(sql, sessionSeat.match());
            return sql.update(
                    "update seabattle_matches set chat_closed = (chat_closed & ?) | ? where id = ?",
                    ~bit,
                    open ? 0 : bit,
                    sessionSeat.match());
        });
    }

    List<Message> messagesAfter(SessionSeat sessionSeat, int number) {
        return database.read(sql -> sql.list(
                "select number, seat, line from seabattle_chat where match_id = ? and number > ? order by number",
                row -> new Message(
                        row.getInt(1), row.getInt(2) == sessionSeat.seat().number(), row.getString(3)),
                sessionSeat.match(),
                number));
    }
}
