package dev.cellwar.server.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.Denial;
import dev.cellwar.server.host.Table;
import dev.cellwar.server.host.Ticket;
import java.util.Optional;

/** A request to take a seat in a match that anyone with its id may join. */
public record Joining(Optional<String> name, Optional<Boolean> isAi, Optional<Seat> playerId) {
    /** The protocol of such matches. Other protocols seat their players themselves. */
    public static final String OPEN = "open";

    public static Joining read(JsonNode body) {
        return Json.read(body, Joining.class);
    }

    public Ticket at(Table table) {
        if (!table.game().protocol().equals(OPEN)) {
            throw Denial.MATCH_FULL.because("this match is joined through the protocol that created it");
        }
        boolean program = isAi.orElse(false);
        String called = name.map(String::strip).filter(text -> !text.isEmpty()).orElse(program ? "Bot" : "Anonymous");
        return table.join(called, program, playerId);
    }
}
