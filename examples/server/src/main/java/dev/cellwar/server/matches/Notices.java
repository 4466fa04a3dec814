package dev.cellwar.server.matches;

import dev.cellwar.core.Entry;
import dev.cellwar.server.host.Exit;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.MatchChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the server itself tells of the players, beside the rules' events. */
final class Notices {
    private Notices() {}

    static List<Map<String, Object>> of(MatchChange change) {
        List<Map<String, Object>> notices = new ArrayList<>();
        change.joined().ifPresent(seat -> notices.add(Map.of("type", "joined", "player_id", seat)));
        change.unseated().ifPresent(seat -> notices.add(Map.of("type", "unseated", "player_id", seat)));
        change.departure().ifPresent(left -> notices.addAll(of(left, change.game())));
        return notices;
    }

    static List<Map<String, Object>> of(Entry.Left<?> left, HostedGame game) {
        Exit exit = game.exitOf(left.seat()).orElseThrow();
        Map<String, Object> gone =
                Map.of("type", "left", "player_id", left.seat(), "departure", left.departure(), "exit", exit);
        return left.turnUndone() ? List.of(gone, Map.of("type", "rollback", "player_id", left.seat())) : List.of(gone);
    }
}
