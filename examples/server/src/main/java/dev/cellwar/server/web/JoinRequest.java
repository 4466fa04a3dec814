package dev.cellwar.server.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.NewMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.SeatToken;
import java.util.Optional;

/** A request to take a seat in a match that anyone with its id may join. */
public record JoinRequest(Optional<String> name, Optional<Boolean> isAi, Optional<Seat> playerId) {
    public static JoinRequest read(JsonNode body) {
        return Json.read(body, JoinRequest.class);
    }

    public SeatToken takeSeat(LockedMatch locked) {
        if (!locked.game().protocol().equals(NewMatch.OPEN)) {
            throw RefusalCode.MATCH_FULL.because("this match is joined through the protocol that created it");
        }
        boolean ai = isAi.orElse(false);
        String shownName =
                name.map(String::strip).filter(text -> !text.isEmpty()).orElse(ai ? "Bot" : "Anonymous");
        return locked.join(shownName, ai, playerId);
    }
}
