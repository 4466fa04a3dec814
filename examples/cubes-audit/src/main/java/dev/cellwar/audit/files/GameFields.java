package dev.cellwar.audit.files;

import dev.cellwar.audit.Game;
import dev.cellwar.audit.LegacyGame;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.text.Numbers;
import dev.cellwar.core.BadInputException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The values of one stored game as text, whether from a CSV row or a JSON object. Errors name the key.
 *
 * @param values the trimmed text under a key, or null if there is no such key
 */
record GameFields(Function<String, @Nullable String> values, Numbers numbers) {
    private static final int MOST_LISTED = 8;

    Game game() {
        return new Game(
                count("game", Long.MAX_VALUE),
                isEmpty("series") ? 0 : count("series"),
                isEmpty("series_game") ? 0 : count("series_game", Long.MAX_VALUE),
                name("player"),
                name("strategy"),
                isEmpty("threshold") ? BigInteger.ZERO : read("threshold", this::whole),
                name("winner"),
                "".equals(values.apply("score")) ? 0 : count("score"),
                count("turns"),
                count("rolls"),
                count("fouls"),
                count("strikes"),
                List.of());
    }

    /** Reads a game whose scores and strategies are under the keys that two maps give for each player. */
    LegacyGame legacyGame(Map<String, String> scoreKeys, Map<String, String> strategyKeys) {
        return new LegacyGame(
                count("game", Long.MAX_VALUE),
                read("winner", text -> winnerAmong(scoreKeys.keySet(), text)),
                byPlayer(scoreKeys, this::count),
                byPlayer(strategyKeys, this::name),
                count("turns"),
                count("rolls"),
                count("fouls"),
                count("strikes"));
    }

    /** A header may be in capitals, so letter case counts only where it tells two players apart. */
    private static String winnerAmong(Set<String> players, String text) {
        String winner = Names.normalize(text);
        if (players.contains(winner)) {
            return winner;
        }
        List<String> alike = players.stream().filter(winner::equalsIgnoreCase).toList();
        if (alike.size() == 1) {
            return alike.get(0);
        }
        String listed = players.stream()
                .limit(MOST_LISTED)
                .map(BadInputException::quote)
                .collect(Collectors.joining(", "));
        throw new BadInputException(BadInputException.quote(winner) + " has no score"
                + (players.isEmpty() ? "" : "; the players are " + listed)
                + (players.size() > MOST_LISTED ? " and others" : ""));
    }

    private <T> Map<String, T> byPlayer(Map<String, String> keys, Function<String, T> reader) {
        Map<String, T> byPlayer = new LinkedHashMap<>();
        keys.forEach((player, key) -> {
            if (!"".equals(values.apply(key))) {
                byPlayer.put(player, reader.apply(key));
            }
        });
        return Collections.unmodifiableMap(byPlayer);
    }

    String name(String key) {
        return read(key, Names::normalize);
    }

    <T> T read(String key, Function<String, T> parser) {
        try {
            String text = values.apply(key);
            if (text == null) {
                throw new BadInputException("it is missing");
            }
            return parser.apply(text);
        } catch (BadInputException e) {
            throw e.at(BadInputException.quote(key));
        }
    }

    private boolean isEmpty(String key) {
        String text = values.apply(key);
        return text == null || text.isEmpty();
    }

    private int count(String key) {
        return (int) count(key, Integer.MAX_VALUE);
    }

    private long count(String key, long most) {
        return read(key, text -> {
            BigInteger number = whole(text);
            if (number.signum() < 0 || number.compareTo(BigInteger.valueOf(most)) > 0) {
                throw new BadInputException(
                        "expected a number from 0 to " + most + ", but found " + BadInputException.quote(text));
            }
            return number.longValue();
        });
    }

    private BigInteger whole(String text) {
        return numbers.require(text).toBigInteger();
    }
}
