package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Printable;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.util.List;

/** Refuses names, options and bots that would cost the server or other players too much. */
final class MatchValidator {
    private static final List<String> SIDES = List.of("width", "height", "size");

    private final Settings settings;

    MatchValidator(Settings settings) {
        this.settings = settings;
    }

    void checkName(String name) {
        int most = settings.limit(Limit.NAME_LENGTH);
        if (name.isBlank() || name.codePointCount(0, name.length()) > most) {
            throw new BadInputException("name: must have from 1 to " + most + " characters");
        }
        if (!Printable.isClean(name)) {
            throw new BadInputException("name: must be one line, without control characters");
        }
    }

    void checkOptions(JsonNode options) {
        int most = settings.limit(Limit.MAP_SIDE);
        for (String side : SIDES) {
            if (options.path(side).asDouble() > most) {
                throw new BadInputException(side + ": this server allows at most " + most);
            }
        }
    }

    void checkSeating(NewMatch match) {
        int seats = match.rules().seats();
        match.seated().forEach((seat, entrant) -> {
            if (!Seat.first(seats).contains(seat)) {
                throw new BadInputException("there is no player " + seat + " in a match of " + seats);
            }
            entrant.bot().ifPresent(bot -> checkBot(match.rules(), bot));
            checkName(entrant.name());
        });
        long bots = match.seated().values().stream()
                .filter(entrant -> entrant.bot().isPresent())
                .count();
        if (seats > 0 && bots == seats) {
            throw new BadInputException("bots: leave at least one seat for a player");
        }
    }

    private void checkBot(RuleSet<?, ?, ?> rules, String name) {
        var factory = Bots.factory(rules, name);
        int colon = name.indexOf(':');
        int most = settings.limit(Limit.BOT_BUDGET);
        if (colon >= 0 && Integer.parseInt(name.substring(colon + 1).strip()) > most) {
            throw new BadInputException("bots: this server allows at most " + most + " after the colon");
        }
        // Only making a bot shows whether it takes the number.
        var unused = factory.apply(0);
    }
}
