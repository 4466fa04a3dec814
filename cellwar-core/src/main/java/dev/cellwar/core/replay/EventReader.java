package dev.cellwar.core.replay;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Moves;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.StoredMoves;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** Plays a replay's events through the rules as they are read, so that a bad one stops it at once. */
final class EventReader<M, V> {
    private final Match<M, V> match;
    private final Class<M> moveType;
    private final Limits limits;
    private final LongStream.Builder millis = LongStream.builder();
    /** The events that have no entry of their own: a departure's rollback. */
    private final List<Integer> withoutEntry = new ArrayList<>();

    private boolean afterDeparture;

    EventReader(RuleSet<?, M, V> rules, Fields header) {
        moveType = rules.moveType();
        limits = new Limits(rules);
        millis.add(time(header, "started_at").toEpochMilli());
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
        long[] all = millis.build().toArray();
        return Moves.lazy(all.length, index -> Instant.ofEpochMilli(all[index]));
    }

    int count() {
        return match.length() - 1 + withoutEntry.size();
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
            withoutEntry.add(number);
            return;
        } else if (name.equals(Keys.ROLLBACK)) {
            rollBack(event.get("target", Integer.class), number);
        } else if (player == 0 && name.equals(Keys.STEP)) {
            match.apply(new Entry.Stepped<>(event.draws()));
        } else {
            match.apply(new Entry.Played<>(Seat.of(player), StoredMoves.read(type, moveType), event.draws()));
        }
        millis.add(time.toEpochMilli());
    }

    private void rollBack(int target, int number) {
        if (target < 0 || target >= number) {
            throw new BadInputException(
                    "target: a rollback keeps from 0 to " + (number - 1) + " events, not " + target);
        }
        limits.countRollback(match.length());
        int skipped =
                (int) withoutEntry.stream().filter(event -> event <= target).count();
        match.apply(new Entry.RolledBack<>(1 + target - skipped));
    }

    private static Instant time(Fields record, String key) {
        return Limits.time(key, record.get(key, Long.class), record.get("millis", Integer.class, 0));
    }
}
