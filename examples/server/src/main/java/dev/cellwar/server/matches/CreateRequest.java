package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.Entrant;
import dev.cellwar.server.host.NewMatch;
import dev.cellwar.server.host.Timers;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The body of {@code POST /matches}. */
record CreateRequest(
        String rules,
        Optional<JsonNode> options,
        Optional<JsonNode> bots,
        Optional<Boolean> lobby,
        Optional<Clock> clock,
        Optional<Boolean> watchable) {
    /** People play here: they think, and their phones put pages to sleep. */
    private static final Timers USUAL =
            Timers.NONE.withMove(Duration.ofMinutes(10)).withAbsence(Duration.ofMinutes(2));

    private static final Duration SHORTEST = Duration.ofSeconds(5);
    private static final Duration LONGEST = Duration.ofDays(30);

    /** A timer that is left out does not run. */
    record Clock(Optional<Integer> moveSeconds, Optional<Integer> absenceSeconds) {
        Timers timers() {
            return new Timers(
                    moveSeconds.map(seconds -> length("move_seconds", seconds)),
                    absenceSeconds.map(seconds -> length("absence_seconds", seconds)));
        }

        private static Duration length(String name, int seconds) {
            if (seconds < SHORTEST.toSeconds() || seconds > LONGEST.toSeconds()) {
                throw new BadInputException("clock." + name + ": must be from " + SHORTEST.toSeconds() + " to "
                        + LONGEST.toSeconds() + ", or left out for no timer");
            }
            return Duration.ofSeconds(seconds);
        }
    }

    /** Takes the rule set under this request's options. */
    NewMatch match(RuleSet<?, ?, ?> configured) {
        return new NewMatch(
                configured,
                NewMatch.OPEN,
                clock.map(Clock::timers).orElse(USUAL),
                bots.map(CreateRequest::seated).orElse(Map.of()),
                Map.of(),
                lobby.orElse(false) && configured.seats() > 0,
                watchable.orElse(false));
    }

    private static Map<Seat, Entrant> seated(JsonNode bySeat) {
        String expected = "bots: expected a bot's name by seat number, such as {\"2\": \"random\"}";
        if (!bySeat.isObject()) {
            throw new BadInputException(expected);
        }
        Map<Seat, Entrant> seated = new EnumMap<>(Seat.class);
        for (Map.Entry<String, JsonNode> bot : bySeat.properties()) {
            if (!bot.getKey().matches("[0-9]") || !bot.getValue().isTextual()) {
                throw new BadInputException(expected);
            }
            seated.put(
                    Seat.of(Integer.parseInt(bot.getKey())),
                    Entrant.bot(bot.getValue().textValue()));
        }
        return seated;
    }
}
