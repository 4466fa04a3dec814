package dev.cellwar.audit.files;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.cellwar.audit.Game;
import dev.cellwar.audit.text.Names;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The rows of a CSV report. */
final class CsvText {
    static final String GAMES_HEADER =
            "game,series,series_game,player,strategy,threshold,winner,score,turns,rolls,fouls,strikes\r\n";

    private CsvText() {}

    static String games(List<Game> games) {
        return text(csv -> games.forEach(game -> csv.writeRecord(
                Long.toString(game.number()),
                Integer.toString(game.series()),
                Long.toString(game.seriesGame()),
                Names.escapeFormula(game.player()),
                Names.escapeFormula(game.strategy()),
                game.threshold().toString(),
                Names.escapeFormula(game.winner()),
                Integer.toString(game.score()),
                Integer.toString(game.turns()),
                Integer.toString(game.rolls()),
                Integer.toString(game.fouls()),
                Integer.toString(game.strikes()))));
    }

    /** Writes the single figures and then the maps, less the lists and the maps that repeat others. */
    static String summary(JsonNode summary) {
        return text(csv -> {
            csv.writeRecord("section", "name", "value");
            writeSection("summary", summary, csv);
            for (Map.Entry<String, JsonNode> map : summary.properties()) {
                if (!map.getKey().startsWith("turns_to_win_by_")) {
                    writeSection(map.getKey(), map.getValue(), csv);
                }
            }
        });
    }

    private static void writeSection(String section, JsonNode figures, CsvWriter csv) {
        for (Map.Entry<String, JsonNode> figure : figures.properties()) {
            if (figure.getValue().isNumber()) {
                csv.writeRecord(
                        section,
                        Names.escapeFormula(figure.getKey()),
                        figure.getValue().asText());
            }
        }
    }

    private static String text(Consumer<CsvWriter> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            rows.accept(csv);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
