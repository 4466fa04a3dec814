package dev.cellwar.cli.simulate;

import dev.cellwar.cli.setup.RuleOptionFlags;
import dev.cellwar.cli.setup.TextFile;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Options;
import dev.cellwar.lab.Lineup;
import dev.cellwar.lab.Variable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@code --set} and {@code --seat} flags of a sweep, with gaps for its keys. */
final class SweepTemplate {
    private static final Pattern GAP = Pattern.compile("\\$\\{([^{}]+)}");
    private static final String PLAYER_COUNT = "player_count";

    private final RuleSet<?, ?, ?> defaults;
    private final Map<String, String> settings;
    private final List<String> seats;
    private final Set<String> options = new LinkedHashSet<>();

    SweepTemplate(
            RuleSet<?, ?, ?> defaults, Map<String, String> settings, List<String> seats, List<Variable> variables) {
        this.defaults = defaults;
        this.settings = settings;
        this.seats = seats;
        Options.describe(defaults).forEach(option -> options.add(option.key()));
        List<String> keys = variables.stream().map(Variable::key).toList();
        for (String key : keys) {
            boolean hasGap = Stream.concat(settings.values().stream(), seats.stream())
                    .flatMap(SweepTemplate::gaps)
                    .anyMatch(key::equals);
            if (!hasGap && !options.contains(asOption(key))) {
                throw new BadInputException("--vary: " + BadInputException.quote(key) + " is no option of "
                        + defaults.id() + (options.isEmpty() ? "" : " (" + String.join(", ", options) + ")")
                        + ", and no --set or --seat has ${" + key + "} in it");
            }
        }
        // A --seat may hold a shell's own variables, so only the options must have no gap left.
        settings.forEach((option, text) -> gaps(text)
                .filter(gap -> !keys.contains(gap))
                .findFirst()
                .ifPresent(gap -> {
                    throw new BadInputException(option + " has ${" + gap + "} in it, so add --vary " + gap + "=VALUES");
                }));
    }

    private static Stream<String> gaps(String text) {
        return GAP.matcher(text).results().map(gap -> gap.group(1));
    }

    private static String asOption(String key) {
        return key.strip().toLowerCase(Locale.ROOT).replace('-', '_');
    }

    /** Sets one point up. */
    Lineup<?, ?> fill(Map<String, String> values, Session session) {
        try {
            Map<String, String> changes = new LinkedHashMap<>();
            settings.forEach((option, text) -> changes.put(asOption(option), fill(text, values)));
            int count = seats.size();
            for (Map.Entry<String, String> value : values.entrySet()) {
                String option = asOption(value.getKey());
                // An option that has a gap of its own name is filled, and not replaced.
                if (options.contains(option)
                        && !settings.getOrDefault(value.getKey(), "").contains("${" + value.getKey() + "}")) {
                    changes.put(option, fill(TextFile.expand(value.getValue()), values));
                    count = option.equals(PLAYER_COUNT)
                            ? Options.withTyped(defaults, changes).seats()
                            : count;
                }
            }
            List<String> players = IntStream.range(0, count)
                    .mapToObj(seat -> fill(seats.get(seat % seats.size()), values))
                    .toList();
            return session.lineup(RuleOptionFlags.apply(defaults, changes, count), players);
        } catch (BadInputException e) {
            throw e.at(
                    "with " + values.entrySet().stream().map(Object::toString).collect(Collectors.joining(", ")));
        }
    }

    private static String fill(String text, Map<String, String> values) {
        return GAP.matcher(text)
                .replaceAll(gap -> Matcher.quoteReplacement(values.getOrDefault(gap.group(1), gap.group())));
    }
}
