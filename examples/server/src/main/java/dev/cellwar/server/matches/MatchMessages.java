package dev.cellwar.server.matches;

import dev.cellwar.core.Seat;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.web.FeedMessages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The updates of a socket under {@code /matches}. */
record MatchMessages(LockedMatch locked, Seat seat, SeatStates states) implements FeedMessages<SeatStates.State> {
    private record Update(
            String type, SeatStates.State state, List<NarratedEvent> events, List<Map<String, Object>> notices) {}

    @Override
    public SeatStates.State view() {
        return states.of(locked, seat);
    }

    /** Leaves out the time, which always differs, and the words, which follow from the rest. */
    @Override
    public Object comparedPart(SeatStates.State state) {
        return List.of(state.match(), state.acting(), state.view(), state.moves(), state.movesMade());
    }

    @Override
    public List<Object> messages(SeatStates.State state, boolean viewChanged, Optional<MatchChange> change) {
        var events = change.map(this::events).orElse(List.of());
        var notices = change.map(MatchMessages::notices).orElse(List.of());
        boolean hasNews = viewChanged || !events.isEmpty() || !notices.isEmpty();
        return hasNews ? List.of(new Update("update", state, events, notices)) : List.of();
    }

    private List<NarratedEvent> events(MatchChange change) {
        return change.factsFor(seat).stream()
                .map(fact -> NarratedEvent.of(fact, SeatStates.terminal(change.game())))
                .toList();
    }

    private static List<Map<String, Object>> notices(MatchChange change) {
        List<Map<String, Object>> notices = new ArrayList<>();
        change.joined().ifPresent(joined -> notices.add(Map.of("type", "joined", "player_id", joined)));
        change.departure().ifPresent(left -> {
            notices.add(Map.of("type", "left", "player_id", left.seat(), "departure", left.departure()));
            if (left.turnUndone()) {
                notices.add(Map.of("type", "rollback", "player_id", left.seat()));
            }
        });
        return notices;
    }
}
