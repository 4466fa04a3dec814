package dev.cellwar.core.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.json.StoredMoves;
import dev.cellwar.core.world.Extensible;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Writes a replay in the named form: the original format's keys first, then the added ones. */
final class ReplayWriter<M> {
    private final Replay<M, ?> replay;
    private final JsonGenerator out;
    private final Class<M> moveType;

    private ReplayWriter(Replay<M, ?> replay, JsonGenerator out) {
        this.replay = replay;
        this.out = out;
        moveType = replay.rules().moveType();
    }

    static byte[] write(Replay<?, ?> replay, Replay.Format format) {
        Limits.requireEvents(replay.eventCount());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = Encoding.generator(format, bytes)) {
            new ReplayWriter<>(replay, out).writeReplay();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Limits.requireBytes(bytes.size());
        byte[] written = bytes.toByteArray();
        SavedValues.requireReadable(replay, written);
        return written;
    }

    /** Returns how many events stand for an entry. */
    static int eventsOf(Entry<?> entry) {
        return entry instanceof Entry.Started ? 0 : entry instanceof Entry.Left<?> left && left.turnUndone() ? 2 : 1;
    }

    private void writeReplay() throws IOException {
        RuleSet<?, M, ?> rules = replay.rules();
        List<Instant> times = replay.times();
        out.writeStartObject();
        field("version", Keys.FORMAT_VERSION);
        field("match_id", replay.matchId());
        field("started_at", times.get(0).getEpochSecond());
        field("ended_at", replay.endedAt().getEpochSecond());
        field(
                "winner",
                replay.outcome().flatMap(Outcome::winner).map(Seat::number).orElse(0));
        field("players", replay.players());
        field("config", readableOptions(rules));
        writeEvents();
        field("rules", rules.id());
        field("rules_version", rules.version());
        if (rules instanceof Extensible extensible) {
            field("plugins", extensible.unitsInUse());
        }
        writeMillisAndDraws(times.get(0), replay.log().get(0).draws());
        if (replay.outcome().isPresent()) {
            field("outcome", replay.outcome());
            if (rules instanceof Scoring) {
                field("scores", replay.scores());
            }
        }
        out.writeEndObject();
    }

    /** Refuses options that no reader would take back. */
    private static JsonNode readableOptions(RuleSet<?, ?, ?> rules) {
        JsonNode options = Options.of(rules);
        for (Map.Entry<String, JsonNode> option : options.properties()) {
            JsonNode value = option.getValue();
            if (value.isTextual() && value.textValue().getBytes(UTF_8).length > Encoding.LONGEST_TEXT) {
                throw new BadInputException("the option " + option.getKey()
                        + " is too long for a replay, where the limit is " + (Encoding.LONGEST_TEXT >> 20) + " MiB");
            }
        }
        return options;
    }

    private void writeEvents() throws IOException {
        List<Entry<M>> log = replay.log();
        // The log holds no rounds, so the match is played again to learn them.
        Match<M, ?> match = replay.opening();
        int[] eventsBefore = new int[log.size() + 1];
        Limits limits = new Limits(replay.rules());
        out.writeArrayFieldStart("events");
        for (int i = 1; i < log.size(); i++) {
            Entry<M> entry = log.get(i);
            Instant time = replay.times().get(i);
            if (entry instanceof Entry.Played<M> played) {
                startEvent(time, match.round(), played.seat().number(), stored(played.move()));
            } else if (entry instanceof Entry.Left<M> left) {
                startEvent(time, match.round(), left.seat().number(), Keys.DEPARTURE);
                field("reason", left.departure());
            } else if (entry instanceof Entry.RolledBack<M> back) {
                limits.countRollback(i);
                startEvent(time, match.round(), 0, Keys.ROLLBACK);
                field("target", eventsBefore[back.length()]);
            } else {
                startEvent(time, match.round(), 0, Keys.STEP);
            }
            endEvent(time, entry.draws());
            if (entry instanceof Entry.Left<M> left && left.turnUndone()) {
                startEvent(time, match.round(), left.seat().number(), Keys.ROLLBACK);
                endEvent(time, List.of());
            }
            eventsBefore[i + 1] = eventsBefore[i] + eventsOf(entry);
            if (i < log.size() - 1) {
                match.apply(entry);
            }
        }
        out.writeEndArray();
    }

    /** Writes a move that has the name of one of the format's own events as an object, to tell them apart. */
    private Object stored(M move) {
        JsonNode stored = StoredMoves.write(move, moveType);
        String name = stored.asText();
        return name.equals(Keys.DEPARTURE) || name.equals(Keys.ROLLBACK) ? Map.of(name, Map.of()) : stored;
    }

    private void startEvent(Instant time, int round, int playerId, Object type) throws IOException {
        out.writeStartObject();
        field("timestamp", time.getEpochSecond());
        field("round", round);
        field("player_id", playerId);
        field("event_type", type);
    }

    private void endEvent(Instant time, List<Integer> draws) throws IOException {
        writeMillisAndDraws(time, draws);
        out.writeEndObject();
    }

    private void writeMillisAndDraws(Instant time, List<Integer> draws) throws IOException {
        long millis = Math.floorMod(time.toEpochMilli(), 1000);
        if (millis != 0) {
            field("millis", millis);
        }
        if (!draws.isEmpty()) {
            out.writeArrayFieldStart("draws");
            for (int draw : draws) {
                out.writeNumber(draw);
            }
            out.writeEndArray();
        }
    }

    private void field(String key, Object value) throws IOException {
        out.writeFieldName(key);
        try (JsonParser tokens = Json.tree(value).traverse()) {
            for (JsonToken token = tokens.nextToken(); token != null; token = tokens.nextToken()) {
                if (token.isNumeric() && isTooFine(tokens.getNumberValue())) {
                    out.writeString(tokens.getText());
                } else {
                    out.copyCurrentEvent(tokens);
                }
            }
        }
    }

    /** MessagePack has no number beyond 64 bits, and JSON's readers round one. */
    private static boolean isTooFine(Number number) {
        return number instanceof BigDecimal || (number instanceof BigInteger whole && whole.bitLength() >= Long.SIZE);
    }
}
