package dev.cellwar.core.json;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads and sets any rule set's options by key, for hosts that know no game. */
public final class Options {
    private static final String PLAYER_COUNT = "player_count";
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /**
     * One option.
     *
     * @param key its name in JSON and on the command line
     * @param value its present value
     * @param help what it means
     */
    public record Option(String key, JsonNode value, String help) {}

    private record None() {}

    private Options() {}

    /** Returns the options as an object, empty if the rule set has none. */
    public static ObjectNode of(RuleSet<?, ?, ?> rules) {
        return TreeWriter.record(record(rules), false);
    }

    /** Lists the options, with their help. */
    public static List<Option> describe(RuleSet<?, ?, ?> rules) {
        ObjectNode values = of(rules);
        return shape(rules).fields.stream()
                .map(field -> {
                    Help help = field.component().getAnnotation(Help.class);
                    return new Option(field.key(), values.get(field.key()), help == null ? "" : help.value());
                })
                .toList();
    }

    /** Returns the rules with some options replaced, or throws a {@link BadInputException}. */
    @SuppressWarnings("unchecked") // Configurable promises the same types.
    public static <M, V> RuleSet<?, M, V> with(RuleSet<?, M, V> rules, JsonNode changes) {
        Shape shape = shape(rules);
        ObjectNode changed = TreeReader.named(changes, shape);
        if (!(rules instanceof Configurable)) {
            return rules;
        }
        Record present = record(rules);
        JavaType type = TreeReader.type(shape.type);
        Record options = (Record) shape.build(shape.fields.stream()
                .map(field -> changed.has(field.key())
                        ? TreeReader.component(changed.get(field.key()), field, type)
                        : field.of(present))
                .toArray());
        try {
            return (RuleSet<?, M, V>) ((Configurable<Record>) rules).with(options);
        } catch (BadInputException | PluginException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new PluginException(
                    "rule set " + rules.id() + " (" + rules.getClass().getName() + ")", e);
        }
    }

    /**
     * Returns the rules with some options replaced by what a person typed: a number, {@code true}, a
     * list with commas, {@code none}, plain text, or JSON.
     */
    public static <M, V> RuleSet<?, M, V> withTyped(RuleSet<?, M, V> rules, Map<String, String> changes) {
        Shape shape = shape(rules);
        ObjectNode values = NODES.objectNode();
        changes.forEach((typedKey, text) -> {
            String key = typedKey.strip().toLowerCase(Locale.ROOT).replace('-', '_');
            TreeReader.requireKey(key, shape.keys);
            try {
                Shape.Field field = shape.fields.get(shape.keys.indexOf(key));
                values.set(
                        key,
                        TypedValues.parse(text.strip(), TreeReader.componentType(field, TreeReader.type(shape.type))));
            } catch (BadInputException e) {
                throw e.at(key);
            }
        });
        return with(rules, values);
    }

    /** Returns whether the number of seats is an option. */
    public static boolean hasSeatOption(RuleSet<?, ?, ?> rules) {
        return shape(rules).keys.contains(PLAYER_COUNT);
    }

    /** Returns the rules for this many players, or throws a {@link BadInputException}. */
    public static <M, V> RuleSet<?, M, V> withSeats(RuleSet<?, M, V> rules, int seats) {
        if (rules.seats() == seats) {
            return rules;
        }
        if (!hasSeatOption(rules)) {
            throw new BadInputException(rules.id() + " is for " + rules.seats() + " players, not " + seats);
        }
        return with(rules, NODES.objectNode().put(PLAYER_COUNT, seats));
    }

    private static Record record(RuleSet<?, ?, ?> rules) {
        return rules instanceof Configurable<?> configurable ? configurable.options() : new None();
    }

    private static Shape shape(RuleSet<?, ?, ?> rules) {
        return Shape.of(record(rules).getClass());
    }
}
