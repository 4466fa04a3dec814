package dev.cellwar.presentation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Terminal;
import java.util.Optional;

/** An event's fact, with the rule set's sentence for it, which is empty if there is none. */
public record NarratedEvent(JsonNode fact, String text) {
    public static NarratedEvent of(Record fact, Optional<? extends Terminal<?, ?>> terminal) {
        return new NarratedEvent(
                Json.tagged(fact), terminal.map(words -> words.narrate(fact)).orElse(""));
    }
}
