package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import java.time.Duration;
import java.util.Optional;

/** What is fixed when a match is created. It is stored as JSON, under these names. */
record MatchConfig(
        String rules,
        int version,
        JsonNode options,
        String protocol,
        Optional<Long> moveMillis,
        Optional<Long> absenceMillis,
        JsonNode metadata,
        Optional<Boolean> lobby,
        Optional<Boolean> watchable) {

    static MatchConfig of(NewMatch match) {
        return new MatchConfig(
                match.rules().id(),
                match.rules().version(),
                Options.of(match.rules()),
                match.protocol(),
                match.timers().move().map(Duration::toMillis),
                match.timers().absence().map(Duration::toMillis),
                Json.tree(match.metadata()),
                Optional.of(match.lobby()),
                Optional.of(match.watchable()));
    }

    Timers timers() {
        return new Timers(moveMillis.map(Duration::ofMillis), absenceMillis.map(Duration::ofMillis));
    }
}
