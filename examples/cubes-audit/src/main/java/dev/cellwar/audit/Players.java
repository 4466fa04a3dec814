package dev.cellwar.audit;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.audit.text.Names;
import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.cubes.CautiousStrategy;
import dev.cellwar.rules.cubes.Strategies;
import dev.cellwar.rules.cubes.Strategy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists of players, from what people type. */
public final class Players {
    private Players() {}

    /** Returns the usual 38: cautious at 0, 5, ..., 165, and then greedy, hopness, adaptive and barrel. */
    public static List<Player> defaults() {
        Stream<String> cautious = IntStream.rangeClosed(0, 33).mapToObj(step -> "cautious:" + 5 * step);
        return parse(Stream.concat(cautious, Stream.of("greedy", "hopness", "adaptive", "barrel"))
                .toArray(String[]::new));
    }

    /** Reads players of the form {@code strategy[:threshold[:name]]}, or throws a {@link BadInputException}. */
    public static List<Player> parse(String... specs) {
        return parse(Strategies.load(), List.of(specs));
    }

    /** Reads players whose strategies come from a registry of your own. */
    public static List<Player> parse(Strategies strategies, List<String> specs) {
        Names.requireWithinLimit(specs.size());
        Map<String, Integer> unnamed = new HashMap<>();
        List<Player> players = new ArrayList<>();
        for (String spec : specs) {
            try {
                players.add(parse(spec, strategies, unnamed));
            } catch (BadInputException e) {
                throw e.at("player " + quote(spec));
            }
        }
        return distinct(players);
    }

    private static Player parse(String spec, Strategies strategies, Map<String, Integer> unnamed) {
        String[] fields = spec.split(":", 3);
        Strategy strategy = strategies.get(Names.trim(fields[0]));
        BigInteger threshold = threshold(fields.length > 1 ? Names.trim(fields[1]) : "", strategy);
        String name = fields.length > 2 ? Names.trim(fields[2]) : "";
        if (name.isEmpty() && strategy instanceof CautiousStrategy) {
            name = strategy.displayName() + " " + threshold;
        } else if (name.isEmpty()) {
            int count = unnamed.merge(strategy.name(), 1, Integer::sum);
            name = count == 1 ? strategy.displayName() : strategy.displayName() + " " + count;
        }
        return new Player(name, strategy, threshold);
    }

    private static BigInteger threshold(String text, Strategy strategy) {
        if (text.isEmpty()) {
            return BigInteger.valueOf(strategy.defaultThreshold());
        }
        try {
            return new BigInteger(text);
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "the threshold " + quote(text) + " is not a whole number; write strategy[:threshold[:name]]", e);
        }
    }

    /** Numbers each repeat of a name, without taking a name that another player has. */
    static List<Player> distinct(List<Player> players) {
        Set<String> taken = new HashSet<>(players.stream().map(Player::name).toList());
        Set<String> seen = new HashSet<>();
        List<Player> distinct = new ArrayList<>();
        for (Player player : players) {
            String name = player.name();
            if (!seen.add(name)) {
                int number = 2;
                while (!taken.add(name + " " + number)) {
                    number++;
                }
                name += " " + number;
            }
            distinct.add(new Player(name, player.strategy(), player.threshold()));
        }
        return List.copyOf(distinct);
    }
}
