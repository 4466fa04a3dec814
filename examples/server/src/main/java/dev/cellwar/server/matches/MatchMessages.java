package dev.cellwar.server.matches;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.web.FeedMessages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The messages of a player's socket under {@code /matches}.
 *
 * @param social there if the socket asked for the journal, the chat and the rest
 */
record MatchMessages(LockedMatch locked, Seat seat, SeatStates states, Optional<SocialMessages> social)
        implements FeedMessages<SeatStates.State> {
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
        List<Object> messages = new ArrayList<>();
        if (change.isEmpty()) {
            social.map(SocialMessages::history).ifPresent(messages::add);
            messages.addAll(socialMessages());
            messages.add(new Update(state, List.of(), List.of()));
            return messages;
        }
        var events = Update.eventsFor(Seats.of(seat), change.get());
        var notices = Notices.of(change.get());
        if (viewChanged || !events.isEmpty() || !notices.isEmpty()) {
            messages.add(new Update(state, events, notices));
            if (social.isPresent() && History.isRewrittenBy(change.get())) {
                messages.add(social.get().history());
            }
            messages.addAll(socialMessages());
        }
        return messages;
    }

    @Override
    public List<Object> socialMessages() {
        return social.map(SocialMessages::news).orElse(List.of());
    }

    @Override
    public boolean followsPresence() {
        return social.isPresent();
    }
}
