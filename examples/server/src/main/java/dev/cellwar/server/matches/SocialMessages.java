package dev.cellwar.server.matches;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.host.Chat;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.Rematch;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells one socket its journal, and what is new in the chat, the rematch and who is away. */
final class SocialMessages {
    private record Away(Seat playerId, Optional<Double> secondsLeft) {}

    private record PresenceMessage(String type, List<Away> away) {}

    private record ChatMessage(String type, List<Chat.Line> lines, Seats closedBy) {}

    private record RematchMessage(
            String type, boolean possible, Seats accepted, Optional<Seat> declinedBy, Optional<String> matchId) {}

    private final Host host;
    private final LockedMatch locked;
    private final Seat seat;
    private int chatLines;

    /** Used once, since it holds a copy of the match. */
    private @Nullable HistoryBuilder prepared;

    // What was last sent.
    private @Nullable List<Object> presence;
    private @Nullable Seats closedBy;
    private @Nullable RematchMessage rematch;

    SocialMessages(Host host, LockedMatch locked, Seat seat, HistoryBuilder prepared) {
        this.host = host;
        this.locked = locked;
        this.seat = seat;
        this.prepared = prepared;
    }

    History history() {
        HistoryBuilder builder =
                prepared == null ? new HistoryBuilder(host.plugins(), locked.game(), Seats.of(seat)) : prepared;
        prepared = null;
        return builder.finish(locked.game());
    }

    List<Object> news() {
        return Stream.of(presenceNews(), chatNews(), rematchNews())
                .<Object>flatMap(Optional::stream)
                .toList();
    }

    private Optional<PresenceMessage> presenceNews() {
        List<Away> away = locked.away().entrySet().stream()
                .filter(each -> each.getKey() != seat)
                .map(each -> new Away(each.getKey(), each.getValue().map(MatchSummary::seconds)))
                .toList();
        // The time always differs. It jumps only when a timer starts or stops.
        List<Object> now = away.stream()
                .<Object>map(each -> List.of(
                        each.playerId(),
                        each.secondsLeft().isPresent(),
                        locked.game().acting().contains(each.playerId())))
                .toList();
        boolean isNews = !now.equals(presence);
        presence = now;
        return isNews ? Optional.of(new PresenceMessage("presence", away)) : Optional.empty();
    }

    private Optional<ChatMessage> chatNews() {
        Chat chat = locked.game().chat();
        List<Chat.Line> lines = chat.linesAfter(chatLines);
        if (lines.isEmpty() && chat.closedBy().equals(closedBy)) {
            return Optional.empty();
        }
        lines.forEach(line -> chatLines = line.number());
        closedBy = chat.closedBy();
        return Optional.of(new ChatMessage("chat", lines, chat.closedBy()));
    }

    private Optional<RematchMessage> rematchNews() {
        HostedGame game = locked.game();
        Rematch offers = game.rematch();
        RematchMessage now = new RematchMessage(
                "rematch", game.isOver() && game.hasBegun(), offers.accepted(), offers.declinedBy(), offers.matchId());
        boolean isNews = !now.equals(rematch);
        rematch = now;
        return isNews ? Optional.of(now) : Optional.empty();
    }
}
