package dev.cellwar.audit.files;

import static dev.cellwar.core.BadInputException.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.cellwar.audit.StoredGame;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.text.Numbers;
import dev.cellwar.core.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a CSV report row by row. */
public final class CsvLoader {
    private static final int LONGEST_ROW = 1 << 20;
    private static final int MOST_LINES_ABOVE_HEADER = 50;
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /** The line of the header, from 0, and the separator that it uses. */
    private record HeaderPosition(int line, char separator) {}

    private final Consumer<StoredGame> games;
    private final ObjectNode summary = JsonNodeFactory.instance.objectNode();
    private @Nullable CsvHeader header;
    private final MemoryBudget budget = new MemoryBudget();

    private CsvLoader(Consumer<StoredGame> games) {
        this.games = games;
    }

    /** Hands over each game, and returns the stored summary, which is empty unless that is what the file is. */
    public static ObjectNode load(BufferedReader text, Consumer<StoredGame> games) throws IOException {
        CsvLoader loader = new CsvLoader(games);
        String beginning = peek(text);
        if (!beginning.isBlank()) {
            loader.readRows(text, findHeader(beginning));
        }
        if (!loader.summary.isEmpty() && !loader.summary.has(SchemaVersion.KEY)) {
            loader.summary.put(SchemaVersion.KEY, SchemaVersion.LEGACY);
        }
        return loader.summary;
    }

    private static String peek(BufferedReader text) throws IOException {
        CharBuffer beginning = CharBuffer.allocate(1 << 16);
        text.mark(beginning.capacity() + 1);
        int read = 0;
        while (read >= 0 && beginning.hasRemaining()) {
            read = text.read(beginning);
        }
        text.reset();
        return beginning.flip().toString();
    }

    /** The header is the line near the top that has the most known columns, under whichever separator. */
    private static HeaderPosition findHeader(String beginning) {
        List<String> lines =
                beginning.lines().limit(MOST_LINES_ABOVE_HEADER + 1).toList();
        HeaderPosition best = null;
        long most = 1;
        for (int line = 0; line < lines.size(); line++) {
            for (char separator : SEPARATORS) {
                long known = Arrays.stream(lines.get(line).replace("\"", "").split(String.valueOf(separator), -1))
                        .map(CsvHeader::key)
                        .filter(CsvHeader::isKnown)
                        .distinct()
                        .count();
                if (known > most) {
                    most = known;
                    best = new HeaderPosition(line, separator);
                }
            }
        }
        if (best == null) {
            throw new BadInputException(
                    beginning.stripLeading().startsWith("{")
                            ? "this is JSON, not CSV"
                            : "found no header row with columns such as game, winner and turns, or section, name and value");
        }
        return best;
    }

    private void readRows(BufferedReader text, HeaderPosition start) throws IOException {
        for (int line = 0; line < start.line(); line++) {
            text.readLine();
        }
        Numbers numbers = start.separator() == ',' ? Numbers.DECIMAL_POINT : Numbers.EITHER_MARK;
        CsvRecordHandler limits =
                CsvRecordHandler.of(row -> row.maxFieldSize(LONGEST_ROW).maxRecordSize(LONGEST_ROW));
        long row = start.line();
        try (CsvReader<CsvRecord> rows = CsvReader.builder()
                .fieldSeparator(start.separator())
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(start.separator() != '\t')
                .allowUnclosedQuote(false)
                .maxBufferSize(LONGEST_ROW)
                .build(limits, text)) {
            for (CsvRecord cells : rows) {
                row++;
                read(cells.getFields().stream().map(Names::trim).toList(), numbers);
            }
        } catch (BadInputException e) {
            throw e.at("row " + row);
        } catch (CsvParseException e) {
            throw new BadInputException(
                    "row " + (row + 1)
                            + ": a quote is out of place or never closed, or the row is over a million characters long",
                    e);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void read(List<String> cells, Numbers numbers) {
        CsvHeader header = this.header;
        if (header == null) {
            this.header = new CsvHeader(cells);
            return;
        }
        if (cells.stream().allMatch(String::isEmpty)) {
            return;
        }
        if (cells.stream().skip(header.width).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInputException("it has " + cells.size() + " cells, but the header has " + header.width);
        }
        GameFields fields = new GameFields(
                key -> {
                    Integer position = header.positions.get(key);
                    return position == null || position >= cells.size()
                            ? null
                            : Names.unescapeFormula(cells.get(position));
                },
                numbers);
        switch (header.kind) {
            case SUMMARY -> addFigure(fields);
            case GAMES -> games.accept(fields.game());
            case LEGACY -> games.accept(fields.legacyGame(header.scoreKeys, header.strategyKeys));
        }
    }

    private void addFigure(GameFields fields) {
        String section = CsvHeader.key(fields.name("section"));
        String name = fields.name("name");
        JsonNode value = fields.read("value", text -> {
            budget.spend(section.length() + name.length() + text.length());
            BigDecimal number = fields.numbers().parse(text);
            return number == null ? summary.textNode(text) : Numbers.node(number);
        });
        if (section.equals("summary")) {
            put(summary, CsvHeader.key(name), value);
            SchemaVersion.requireKnown(summary.path(SchemaVersion.KEY));
        } else {
            if (!summary.path(section).isObject()) {
                put(summary, section, summary.objectNode());
            }
            put((ObjectNode) summary.get(section), name, value);
            Names.requireWithinLimit(summary.get(section).size());
        }
    }

    private static void put(ObjectNode map, String key, JsonNode value) {
        if (map.putIfAbsent(key, value) != null) {
            throw new BadInputException(quote(key) + " appears twice");
        }
    }
}
