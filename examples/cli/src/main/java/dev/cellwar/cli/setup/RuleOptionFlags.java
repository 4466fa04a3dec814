package dev.cellwar.cli.setup;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Options;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The {@code --set} flags, as a mixin. */
public final class RuleOptionFlags {
    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Sets one of the options that 'rules ID' lists. Repeatable.")
    List<String> pairs = new ArrayList<>();

    public boolean isEmpty() {
        return pairs.isEmpty();
    }

    /** Returns the rules with these settings. */
    public <M, V> RuleSet<?, M, V> apply(RuleSet<?, M, V> rules) {
        return Options.withTyped(rules, byKey());
    }

    /** Sets the number of players and these settings at once, since each may be valid only with the rest. */
    public <M, V> RuleSet<?, M, V> apply(RuleSet<?, M, V> rules, int seats) {
        Map<String, String> changes = new LinkedHashMap<>();
        if (Options.hasSeatOption(rules)) {
            changes.put("player_count", Integer.toString(seats));
        }
        changes.putAll(byKey());
        RuleSet<?, M, V> changed = Options.withTyped(rules, changes);
        if (changed.seats() != seats) {
            throw new BadInputException(rules.id() + (Options.hasSeatOption(rules) ? " is set up for " : " is for ")
                    + Plural.of(changed.seats(), "player") + ", not " + seats + "; give one --seat for each");
        }
        return changed;
    }

    private Map<String, String> byKey() {
        Map<String, String> byKey = new LinkedHashMap<>();
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new BadInputException("--set takes KEY=VALUE, not " + quote(pair));
            }
            byKey.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return byKey;
    }
}
