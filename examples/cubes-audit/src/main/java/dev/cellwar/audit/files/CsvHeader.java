package dev.cellwar.audit.files;

import dev.cellwar.audit.text.Names;
import dev.cellwar.core.BadInputException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The columns of a CSV report, and which of the three kinds of report they make. */
final class CsvHeader {
    enum Kind {
        SUMMARY,
        GAMES,
        LEGACY;

        Set<String> columns() {
            return switch (this) {
                case SUMMARY -> Set.of("section", "name", "value");
                case GAMES ->
                    Set.of("player", "strategy", "score", "turns", "game", "winner", "rolls", "fouls", "strikes");
                case LEGACY -> Set.of("game", "winner", "turns", "rolls", "fouls", "strikes");
            };
        }
    }

    private static final String PLAYER_SEPARATOR = "::";
    private static final Set<String> OPTIONAL = Set.of("series", "series_game", "threshold");

    final int width;
    final Kind kind;
    /** The key of each player's score and strategy, in a legacy report. */
    final Map<String, String> scoreKeys = new LinkedHashMap<>();

    final Map<String, String> strategyKeys = new LinkedHashMap<>();
    final Map<String, Integer> positions = new HashMap<>();

    CsvHeader(List<String> cells) {
        width = cells.size();
        for (int position = 0; position < width; position++) {
            String key = key(cells.get(position));
            if (key.startsWith("score" + PLAYER_SEPARATOR) || key.startsWith("strategy" + PLAYER_SEPARATOR)) {
                String player =
                        Names.normalize(key.substring(key.indexOf(PLAYER_SEPARATOR) + PLAYER_SEPARATOR.length()));
                (key.startsWith("score") ? scoreKeys : strategyKeys).put(player, key);
            } else if (!isKnown(key)) {
                continue;
            }
            if (positions.put(key, position) != null) {
                throw new BadInputException("the column " + BadInputException.quote(key) + " appears twice");
            }
        }
        kind = kind();
        List<String> missing = kind.columns().stream()
                .filter(key -> !positions.containsKey(key))
                .sorted()
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException("the header has no column " + String.join(" or ", missing));
        }
    }

    /** A header that fits no kind is taken for the nearest, so that the error names what it lacks. */
    private Kind kind() {
        Set<String> keys = positions.keySet();
        if (keys.containsAll(Kind.SUMMARY.columns())) {
            return Kind.SUMMARY;
        } else if (keys.containsAll(List.of("player", "strategy", "score", "turns"))) {
            return Kind.GAMES;
        } else if (!scoreKeys.isEmpty()) {
            return Kind.LEGACY;
        }
        return keys.stream().anyMatch(Kind.GAMES.columns()::contains) ? Kind.GAMES : Kind.SUMMARY;
    }

    /** Returns a column's name in lower case and with underscores; a player's name in it stays as it is. */
    static String key(String cell) {
        int player = cell.contains(PLAYER_SEPARATOR) ? cell.indexOf(PLAYER_SEPARATOR) : cell.length();
        return Names.trim(cell.substring(0, player)).toLowerCase(Locale.ROOT).replace(' ', '_')
                + Names.trim(cell.substring(player));
    }

    static boolean isKnown(String key) {
        return OPTIONAL.contains(key)
                || Stream.of(Kind.values()).anyMatch(kind -> kind.columns().contains(key));
    }
}
