package dev.cellwar.cli.setup;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Options;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --set} flags, as a mixin. */
public final class RuleOptionFlags {
    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Sets one of the options that 'rules ID' lists; @FILE reads the value. Repeatable.")
    List<String> pairs = new ArrayList<>();

    /** Kept, since a file may be a pipe, which can be read only once. */
    private @Nullable Map<String, String> values;

    public boolean isEmpty() {
        return pairs.isEmpty();
    }

    /** Returns the rules with these settings. */
    public <M, V> RuleSet<?, M, V> apply(RuleSet<?, M, V> rules) {
        return withTyped(rules, byKey());
    }

    /** Sets the number of players and these settings at once, since each may be valid only with the rest. */
    public <M, V> RuleSet<?, M, V> apply(RuleSet<?, M, V> rules, int seats) {
        return apply(rules, byKey(), seats);
    }

    /** Returns the rules with these settings, and with fewer seats than usual if there are so few players. */
    public <M, V> RuleSet<?, M, V> applyForAtMost(RuleSet<?, M, V> rules, int players) {
        boolean isCountSet =
                byKey().keySet().stream().anyMatch(key -> key.strip().matches("(?i)player[_-]count"));
        return !isCountSet && players > 1 && players < rules.seats() && Options.hasSeatOption(rules)
                ? apply(rules, players)
                : apply(rules);
    }

    /** Sets the number of players and some typed settings at once. */
    public static <M, V> RuleSet<?, M, V> apply(RuleSet<?, M, V> rules, Map<String, String> settings, int seats) {
        Map<String, String> changes = new LinkedHashMap<>();
        if (Options.hasSeatOption(rules)) {
            changes.put("player_count", Integer.toString(seats));
        }
        changes.putAll(settings);
        RuleSet<?, M, V> changed = withTyped(rules, changes);
        if (changed.seats() != seats) {
            throw new BadInputException(rules.id() + (Options.hasSeatOption(rules) ? " is set up for " : " is for ")
                    + Plural.of(changed.seats(), "player") + ", not " + seats + "; give one --seat for each");
        }
        return changed;
    }

    /** Text may begin with an at sign, so a missing file is an error only if the rules refuse its name as a value. */
    private static <M, V> RuleSet<?, M, V> withTyped(RuleSet<?, M, V> rules, Map<String, String> changes) {
        try {
            return Options.withTyped(rules, changes);
        } catch (BadInputException refused) {
            throw changes.values().stream()
                    .filter(TextFile::isMissing)
                    .findFirst()
                    .map(value -> new BadInputException(value.strip().substring(1) + ": no such file", refused))
                    .orElse(refused);
        }
    }

    /** Returns the settings, with the text of each file in place of its name. */
    public Map<String, String> byKey() {
        if (values == null) {
            Map<String, String> byKey = new LinkedHashMap<>();
            for (String pair : pairs) {
                int equals = pair.indexOf('=');
                if (equals < 1) {
                    throw new BadInputException("--set takes KEY=VALUE, not " + quote(pair));
                }
                byKey.put(pair.substring(0, equals), TextFile.expand(pair.substring(equals + 1)));
            }
            values = Collections.unmodifiableMap(byKey);
        }
        return values;
    }

    /** Returns the flags, to be typed again. */
    public List<String> asTyped() {
        return pairs.stream().flatMap(pair -> Stream.of("--set", pair)).toList();
    }
}
