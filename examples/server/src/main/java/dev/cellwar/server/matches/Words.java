package dev.cellwar.server.matches;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Observation;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.server.host.HostedGame;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A rule set's words. Where they fail a client does without, or it would miss its turn for want of a sentence. */
record Words(Terminal<Object, Object> terminal, String rulesId, String matchId) implements Terminal<Object, Object> {
    private static final Logger LOG = LoggerFactory.getLogger(Words.class);

    /** Each kind of failure is logged once, and not for every reader. */
    private static final Set<String> LOGGED = ConcurrentHashMap.newKeySet();

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    static Optional<Terminal<Object, Object>> of(HostedGame game) {
        return game.rules() instanceof Terminal
                ? Optional.of(new Words(
                        (Terminal<Object, Object>) game.rules(), game.rules().id(), game.id()))
                : Optional.empty();
    }

    @Override
    public String summary() {
        return attempt("summary", terminal::summary).orElse("");
    }

    @Override
    public String render(Object view, Ink ink) {
        return attempt("render", () -> terminal.render(view, ink)).orElse("");
    }

    @Override
    public String describe(Object move) {
        return attempt("describe", () -> terminal.describe(move))
                .orElseGet(() -> Json.tagged(move).toString());
    }

    @Override
    public String narrate(Record fact) {
        return attempt("narrate", () -> terminal.narrate(fact)).orElse("");
    }

    @Override
    public Object ask(Observation<Object, Object> observation, Prompt prompt) {
        return terminal.ask(observation, prompt);
    }

    private Optional<String> attempt(String method, Supplier<String> words) {
        try {
            return Optional.of(words.get());
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            Cancellation.check();
            if (LOGGED.add(rulesId + " " + method + " " + e.getClass().getName())) {
                LOG.warn(
                        "match {}: rule set {} failed in {}, so its words are left out: {}",
                        matchId,
                        rulesId,
                        method,
                        e.toString());
            }
            return Optional.empty();
        }
    }
}
