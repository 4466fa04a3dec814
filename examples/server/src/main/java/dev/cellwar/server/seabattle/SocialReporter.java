package dev.cellwar.server.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.host.Chat;
import dev.cellwar.server.host.Entrant;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.seabattle.socketio.ClientConnection;
import java.util.Map;

/** Tells one client what is new in a match's chat and rematch, in this protocol's events. */
final class SocialReporter {
    /** Whether each side has the chat open. A bot's is closed. */
    record ChatStatus(boolean own, boolean opponent) {
        static ChatStatus of(HostedGame game, Seat seat) {
            Seats closed = game.chat().closedBy();
            boolean againstBot =
                    game.seating().at(seat.other()).flatMap(Entrant::bot).isPresent();
            return new ChatStatus(!closed.contains(seat), !againstBot && !closed.contains(seat.other()));
        }
    }

    /** Messages are numbered from 1 in each match, and none is carried over. */
    private record Message(int number, boolean mine, String text) {}

    private final ClientConnection connection;
    private final Seat seat;
    private ChatStatus status = new ChatStatus(true, true);
    private int linesRead;
    private int messagesSent;
    private boolean rematchOffered;

    SocialReporter(ClientConnection connection, Seat seat) {
        this.connection = connection;
        this.seat = seat;
    }

    void report(HostedGame game) {
        for (Chat.Line line : game.chat().linesAfter(linesRead)) {
            linesRead = line.number();
            if (!line.earlier()) {
                connection.emit("chat", new Message(++messagesSent, line.playerId() == seat, line.text()));
            }
        }
        ChatStatus now = ChatStatus.of(game, seat);
        if (!now.equals(status)) {
            status = now;
            connection.emit("chat-status", now);
        }
        boolean offered = game.rematch().accepted().contains(seat.other());
        if (offered != rematchOffered && game.rematch().matchId().isEmpty()) {
            rematchOffered = offered;
            connection.emit("rematch-offer", Map.of("offered", offered));
        }
    }
}
