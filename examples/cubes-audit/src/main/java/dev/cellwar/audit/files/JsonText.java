package dev.cellwar.audit.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cellwar.audit.Game;
import dev.cellwar.audit.HistoryRow;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;

/** The pieces of a JSON report, which threads write apart and the file joins. */
final class JsonText {
    private static final String INDENT = "  ";
    private static final String KEY_LINE = System.lineSeparator() + INDENT;
    private static final String GAME_LINE = KEY_LINE + INDENT;

    static final String OPENING = "{" + KEY_LINE + "\"" + SchemaVersion.KEY + "\": " + SchemaVersion.CURRENT;
    static final String GAMES_OPENING = "," + KEY_LINE + "\"games\": [";
    static final String GAMES_CLOSING = KEY_LINE + "]";
    static final String CLOSING = System.lineSeparator() + "}";

    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE).build();
    private static final Separators SEPARATORS = Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");

    private interface ValueWriter {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private JsonText() {}

    static String summary(JsonNode summary) {
        return "," + KEY_LINE + "\"summary\": " + text(KEY_LINE, json -> new ObjectMapper().writeTree(json, summary));
    }

    static String games(List<Game> games) {
        return (games.get(0).number() == 1 ? "" : ",")
                + GAME_LINE
                + text(GAME_LINE, json -> {
                    for (Game game : games) {
                        write(game, json);
                    }
                });
    }

    /** Writes values with commas between them, as they stand at the depth of a line's start. */
    private static String text(String lineStart, ValueWriter values) {
        DefaultIndenter indenter = new DefaultIndenter(INDENT, lineStart);
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            values.writeTo(json.setPrettyPrinter(new DefaultPrettyPrinter(SEPARATORS.withRootSeparator("," + lineStart))
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(Game game, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("game", game.number());
        json.writeNumberField("series", game.series());
        json.writeNumberField("series_game", game.seriesGame());
        json.writeStringField("player", game.player());
        json.writeStringField("strategy", game.strategy());
        json.writeNumberField("threshold", game.threshold());
        json.writeStringField("winner", game.winner());
        json.writeNumberField("score", game.score());
        json.writeNumberField("turns", game.turns());
        json.writeNumberField("rolls", game.rolls());
        json.writeNumberField("fouls", game.fouls());
        json.writeNumberField("strikes", game.strikes());
        json.writeObjectFieldStart("scores");
        json.writeNumberField(game.player(), game.score());
        json.writeEndObject();
        json.writeObjectFieldStart("strategies");
        json.writeStringField(game.player(), game.strategy());
        json.writeEndObject();
        if (!game.history().isEmpty()) {
            json.writeArrayFieldStart("history");
            for (HistoryRow row : game.history()) {
                write(row, game.player(), json);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    private static void write(HistoryRow row, String player, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("move", row.move());
        if (row.isEnd()) {
            json.writeStringField("step", "end");
        } else {
            json.writeNumberField("step", row.step());
        }
        json.writeStringField("player", player);
        json.writeArrayFieldStart("roll");
        for (int face : row.roll()) {
            json.writeNumber(face);
        }
        json.writeEndArray();
        writeCounts("cube_count", row.roll(), json);
        writeCounts("hold", row.hold().faces(), json);
        json.writeNumberField("hold_score", row.hold().points());
        json.writeNumberField("turn_score", row.turnScore());
        json.writeNumberField("total_score", row.totalScore());
        json.writeBooleanField("check_strike", row.isStrike());
        json.writeBooleanField("check_foul", row.isFoul());
        json.writeBooleanField("banked", row.banked());
        json.writeEndObject();
    }

    /** Writes how many dice show each face, in order of first appearance. */
    private static void writeCounts(String key, List<Integer> faces, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(key);
        for (int i = 0; i < faces.size(); i++) {
            Integer face = faces.get(i);
            if (faces.indexOf(face) == i) {
                json.writeNumberField(face.toString(), Collections.frequency(faces, face));
            }
        }
        json.writeEndObject();
    }
}
