package dev.cellwar.python;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A rule set with its options, and the encoding that a learner has asked for. */
public final class Game<M, V> {
    private record Description(String id, JsonNode options, int seats, List<Double> scoreRange) {}

    private record Layout(List<Integer> shape, int actions) {}

    final RuleSet<?, M, V> rules;
    private volatile @Nullable Encoder<M, V> encoder;

    Game(RuleSet<?, M, V> rules, @Nullable String encoding) {
        this.rules = rules;
        if (encoding != null) {
            encoder = Encoder.of(rules, encoding);
        }
    }

    /** Finds a rule set, and sets some of its options. */
    public static Game<?, ?> open(String id, String options, @Nullable String encoding) {
        return Plugins.find(() -> new Game<>(Options.with(Plugins.ruleSets().get(id), Json.parse(options)), encoding));
    }

    /** Returns the id, every option, the number of seats and the range of scores. */
    public String describe() {
        Scoring.Range range = Scores.range(rules);
        List<Double> bounds = List.of(range.lowest(), range.highest());
        return Json.tree(new Description(rules.id(), Options.of(rules), rules.seats(), bounds))
                .toString();
    }

    /** Returns a description of each bot, by name. */
    public String bots() {
        Map<String, String> bots = new TreeMap<>();
        Plugins.find(() -> Bots.of(rules)).all().forEach(type -> bots.put(type.name(), type.description()));
        return Json.tree(bots).toString();
    }

    /** Returns the shape of a tensor and the number of actions. */
    public String layout() {
        return Json.tree(new Layout(encoder().shape(), encoder().actions())).toString();
    }

    /** Makes a bot. */
    public Bot<M, V> bot(String name, long seed) {
        return Plugins.find(() -> botFactory(name).apply(seed));
    }

    LongFunction<Bot<M, V>> botFactory(String name) {
        return Plugins.find(() -> Bots.factory(rules, name));
    }

    /** It is made on demand, since a game without one can still be played. */
    Encoder<M, V> encoder() {
        Encoder<M, V> made = encoder;
        if (made == null) {
            made = Encoder.of(rules);
            encoder = made;
        }
        return made;
    }

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    String render(V view) {
        return rules instanceof Terminal ? ((Terminal<M, V>) rules).render(view, Ink.PLAIN) : Json.tree(view) + "\n";
    }
}
