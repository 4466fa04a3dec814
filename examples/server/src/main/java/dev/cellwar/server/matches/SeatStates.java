package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.presentation.Choices;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import java.util.List;
import java.util.Optional;

/** Builds what one seat may know of a match, with or without the rule set's own words for it. */
record SeatStates(Host host, boolean withText) {
    record State(
            MatchSummary match,
            Seat playerId,
            Seats acting,
            Optional<JsonNode> view,
            Optional<String> text,
            List<JsonNode> moves,
            Optional<List<String>> moveLabels,
            boolean movesComplete,
            int movesMade,
            Optional<Double> secondsLeft,
            Optional<String> rematchId) {}

    State of(LockedMatch locked, Seat seat) {
        HostedGame game = locked.game();
        // Nobody sees a hand before deciding whether to stay for it.
        Optional<Object> view = game.hasBegun() ? Optional.of(locked.view(seat)) : Optional.empty();
        Optional<Terminal<Object, Object>> terminalText = withText ? Words.of(game) : Optional.empty();
        Choices choices = Choices.of(game.observe(seat), game.acting().contains(seat), terminalText);
        return new State(
                MatchSummary.of(game, host),
                seat,
                game.acting(),
                view.map(Json::tree),
                terminalText.flatMap(terminal -> view.map(shown -> terminal.render(shown, Ink.PLAIN))),
                choices.moves(),
                choices.labels(),
                choices.isComplete(),
                game.movesMade(seat),
                locked.timeLeft(seat).map(MatchSummary::seconds),
                game.rematch().matchId());
    }
}
