package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who sits where. */
public final class Seating {
    private final List<Seat> seats;
    private final Map<Seat, JournalLine.Joined> taken = new EnumMap<>(Seat.class);

    private Optional<Seat> firstClient = Optional.empty();

    Seating(int count) {
        seats = Seat.first(count);
    }

    public List<Seat> seats() {
        return seats;
    }

    public Optional<Entrant> at(Seat seat) {
        return Optional.ofNullable(taken.get(seat)).map(JournalLine.Joined::entrant);
    }

    public boolean isFull() {
        return taken.size() == seats.size();
    }

    /** Returns the first client to have come. */
    public Optional<Seat> firstClient() {
        return firstClient;
    }

    Optional<String> botAt(Seat seat) {
        return at(seat).flatMap(Entrant::bot);
    }

    List<Seat> clients() {
        return seats.stream().filter(seat -> botAt(seat).isEmpty()).toList();
    }

    Optional<Seat> holderOf(String token) {
        Optional<String> hash = Optional.of(Tokens.hash(token));
        return taken.values().stream()
                .filter(joined -> joined.tokenHash().equals(hash))
                .map(JournalLine.Joined::seat)
                .findFirst();
    }

    /** Returns the seat asked for, or else the first free one. */
    Seat requireFree(Optional<Seat> wanted) {
        if (wanted.isPresent() && !seats.contains(wanted.get())) {
            throw RefusalCode.BAD_REQUEST.because(
                    "there is no player " + wanted.get() + " in a match of " + seats.size());
        }
        return wanted.map(List::of).orElse(seats).stream()
                .filter(seat -> !taken.containsKey(seat))
                .findFirst()
                .orElseThrow(() -> RefusalCode.MATCH_FULL.because(
                        wanted.isPresent() ? "that seat is taken" : "every seat is taken"));
    }

    void add(JournalLine.Joined joined) {
        taken.put(joined.seat(), joined);
        if (firstClient.isEmpty() && joined.entrant().bot().isEmpty()) {
            firstClient = Optional.of(joined.seat());
        }
    }

    void remove(Seat seat) {
        taken.remove(seat);
    }
}
