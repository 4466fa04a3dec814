package dev.cellwar.python;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The moves of several actions that a match's seats have begun, and of which the match knows nothing yet. */
final class BegunMoves<M, V> {
    private record Taken(Seat seat, int action) {}

    private final Function<Seat, SeatView<M, V>> inMatch;
    private final Map<Seat, SeatView<M, V>> views = new EnumMap<>(Seat.class);
    private final List<Taken> taken = new ArrayList<>();

    BegunMoves(Function<Seat, SeatView<M, V>> inMatch) {
        this.inMatch = inMatch;
    }

    /** Returns what a seat sees, with what it has begun. */
    SeatView<M, V> observe(Seat seat) {
        SeatView<M, V> seen = views.get(seat);
        return seen != null ? seen : inMatch.apply(seat);
    }

    void add(Seat seat, int action, SeatView<M, V> next) {
        views.put(seat, next);
        taken.add(new Taken(seat, action));
    }

    /** Seats that act at once keep what they have begun when another has moved, as far as it is still legal. */
    void afterMoveOf(Seat mover) {
        List<Taken> before = List.copyOf(taken);
        Set<Seat> stopped = EnumSet.of(mover);
        clear();
        for (Taken each : before) {
            Optional<SeatView<M, V>> next = stopped.contains(each.seat)
                    ? Optional.empty()
                    : observe(each.seat).afterIfLegal(each.action);
            next.ifPresentOrElse(seen -> add(each.seat, each.action, seen), () -> stopped.add(each.seat));
        }
    }

    /** Returns whether there were any. */
    boolean clear() {
        boolean hadAny = !taken.isEmpty();
        views.clear();
        taken.clear();
        return hadAny;
    }

    String json() {
        return Json.tree(taken).toString();
    }
}
