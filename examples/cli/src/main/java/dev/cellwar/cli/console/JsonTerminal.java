package dev.cellwar.cli.console;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Observation;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.SimpleTerminal;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.text.TypedText;
import java.util.List;

/** Stands in for a rule set that has no {@link Terminal}: JSON to read, and moves by number. */
public final class JsonTerminal<M, V> implements SimpleTerminal<M, V> {
    private static final int MOST_LISTED = 100;

    private final RuleSet<?, M, V> rules;

    private JsonTerminal(RuleSet<?, M, V> rules) {
        this.rules = rules;
    }

    /** Returns the rule set's own terminal, or else a plain one. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    public static <M, V> Terminal<M, V> of(RuleSet<?, M, V> rules) {
        return rules instanceof Terminal ? (Terminal<M, V>) rules : new JsonTerminal<>(rules);
    }

    @Override
    public String summary() {
        Help help = rules.getClass().getAnnotation(Help.class);
        return help == null ? "The rules in " + rules.getClass().getName() : help.value();
    }

    @Override
    public String render(V view, Ink ink) {
        return Json.tree(view) + "\n";
    }

    @Override
    public String describe(M move) {
        JsonNode json = Json.tagged(move);
        return json.size() == 1 ? json.path("type").asText() : json.toString();
    }

    @Override
    public String narrate(Record fact) {
        return Json.tagged(fact).toString();
    }

    @Override
    public M ask(Observation<M, V> observation, Prompt prompt) {
        List<M> moves = observation.moves();
        List<M> listed = moves.subList(0, Math.min(moves.size(), MOST_LISTED));
        for (int i = 0; i < listed.size(); i++) {
            prompt.say("  " + (i + 1) + ". " + describe(listed.get(i)));
        }
        if (listed.size() < moves.size() || !observation.listsAllMoves()) {
            prompt.say("  There are more moves; type any of them as JSON.");
        }
        return prompt.ask("Move (q quits):", TypedText.inAnyLayout(answer -> parse(answer, listed), prompt));
    }

    M parse(String answer, List<M> listed) {
        if (answer.startsWith("{")) {
            return Json.readTagged(Json.parse(answer), rules.moveType());
        }
        for (int i = 0; i < listed.size(); i++) {
            if (answer.equals(Integer.toString(i + 1)) || answer.equalsIgnoreCase(describe(listed.get(i)))) {
                return listed.get(i);
            }
        }
        return listed.get(TypedText.pick(
                answer, listed.stream().map(SimpleTerminal.super::describe).toList()));
    }
}
