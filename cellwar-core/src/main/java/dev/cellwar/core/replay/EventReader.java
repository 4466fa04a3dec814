package dev.cellwar.core.replay;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.StoredMoves;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Plays a replay's events through the rules as they are read, so that a bad one stops it at once. */
final class EventReader<M, V> {
    /** Each rollback plays the match again, so a small file could otherwise cost hours. */
    private static final long MAX_REPLAYED = 20_000_000;
    /** The year 9999. */
    private static final long LATEST_SECOND = 253_402_300_799L;

    private final Match<M, V> match;
    private final Class<M> moveType;
    private final List<Instant> times = new ArrayList<>();
    /** The number of the event that each entry came from; the start is 0. */
    private final List<Integer> eventOfEntry = new ArrayList<>(List.of(0));

    private boolean afterDeparture;
    private long replayed;

    EventReader(RuleSet<?, M, V> rules, Fields header) {
        moveType = rules.moveType();
        times.add(time(header, "started_at"));
        try {
            match = Match.resume(rules, List.of(new Entry.Started<>(header.draws())), ChanceSource.scripted());
        } catch (BadInputException e) {
            throw e.at("the set-up");
        }
    }

    Match<M, V> match() {
        return match;
    }

    List<Instant> times() {
        return Collections.unmodifiableList(times);
    }

    void read(JsonParser in) throws IOException {
        for (int number = 1; Fields.next(in) != JsonToken.END_ARRAY; number++) {
            try {
                Limits.requireEvents(number);
                play(Fields.read(in, Keys.EVENT, JsonParser::skipChildren), number);
            } catch (RefusedException e) {
                throw e.at("event " + number + " is refused (" + e.refusal().code() + ")");
            } catch (BadInputException e) {
                throw e.at("event " + number);
            }
        }
    }

    private void play(Fields event, int number) {
        JsonNode type = event.tree("event_type");
        String name = type.isTextual() ? type.textValue() : "";
        int player = event.get("player_id", Integer.class);
        Instant time = time(event, "timestamp");
        boolean followsDeparture = afterDeparture;
        afterDeparture = name.equals(Keys.DEPARTURE);
        if (name.equals(Keys.DEPARTURE)) {
            Departure why = event.get("reason", Departure.class, Departure.LEFT);
            match.apply(new Entry.Left<>(Seat.of(player), why, false, event.draws()));
        } else if (name.equals(Keys.ROLLBACK) && followsDeparture && !event.has("target")) {
            // The departure has already undone the turn.
            return;
        } else if (name.equals(Keys.ROLLBACK)) {
            rollBack(event.get("target", Integer.class), number);
        } else if (player == 0 && name.equals(Keys.STEP)) {
            match.apply(new Entry.Stepped<>(event.draws()));
        } else {
            match.apply(new Entry.Played<>(Seat.of(player), StoredMoves.read(type, moveType), event.draws()));
        }
        times.add(time);
        eventOfEntry.add(number);
    }

    private void rollBack(int target, int number) {
        if (target < 0 || target >= number) {
            throw new BadInputException(
                    "target: a rollback keeps from 0 to " + (number - 1) + " events, not " + target);
        }
        replayed += match.length();
        if (replayed > MAX_REPLAYED) {
            throw new BadInputException(
                    "the rollbacks go back over more than the limit of " + MAX_REPLAYED + " events");
        }
        int found = Collections.binarySearch(eventOfEntry, target);
        match.rollback(found >= 0 ? found + 1 : -found - 1);
    }

    private static Instant time(Fields record, String key) {
        long seconds = record.get(key, Long.class);
        int millis = record.get("millis", Integer.class, 0);
        if (seconds < 0 || seconds > LATEST_SECOND || millis < 0 || millis > 999) {
            throw new BadInputException(key + ": expected Unix seconds up to the year 9999, and millis from 0 to 999");
        }
        return Instant.ofEpochSecond(seconds).plusMillis(millis);
    }
}
