package dev.cellwar.core.replay;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Entry;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.StoredMoves;
import java.io.IOException;
import java.util.function.Supplier;

/** Reads a replay's options and moves back from the bytes just written, and refuses any that would load as another. */
final class SavedValues<M> {
    private final Replay<M, ?> replay;

    private SavedValues(Replay<M, ?> replay) {
        this.replay = replay;
    }

    static void requireReadable(Replay<?, ?> replay, byte[] bytes) {
        try {
            Encoding.requireSound(bytes);
            Fields header = ReplayReader.parse(bytes, new SavedValues<>(replay)::requireMoves);
            if (replay.rules() instanceof Configurable<?> rules) {
                Record options = rules.options();
                requireSame(options, () -> Json.read(header.tree("config"), options.getClass()), "config");
            }
        } catch (BadInputException e) {
            throw e.at("this match of " + replay.rules().id() + " cannot be saved, since it would not load again");
        }
    }

    private void requireMoves(JsonParser in) throws IOException {
        Class<M> moveType = replay.rules().moveType();
        int number = 0;
        for (Entry<M> entry : replay.log()) {
            for (int events = ReplayWriter.eventsOf(entry); events > 0; events--) {
                number++;
                Fields.next(in);
                JsonNode stored =
                        Fields.read(in, Keys.EVENT, JsonParser::skipChildren).tree("event_type");
                if (entry instanceof Entry.Played<M> played) {
                    requireSame(played.move(), () -> StoredMoves.read(stored, moveType), "event " + number);
                }
            }
        }
        if (Fields.next(in) != JsonToken.END_ARRAY) {
            throw new IllegalStateException("more events were written than the log has");
        }
    }

    private static void requireSame(Object written, Supplier<Object> reader, String place) {
        try {
            Object read = reader.get();
            // Two readings differ where a value, such as an array, equals only itself. Then its JSON decides.
            if (!read.equals(written)
                    && (read.equals(reader.get()) || !Json.tree(read).equals(Json.tree(written)))) {
                throw new BadInputException(BadInputException.quote(written.toString()) + " comes back as "
                        + BadInputException.quote(read.toString()));
            }
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }
}
