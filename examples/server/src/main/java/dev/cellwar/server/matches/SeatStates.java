package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import java.util.List;
import java.util.Optional;

/** Builds what one seat may know of a match, with or without the rule set's own words for it. */
record SeatStates(Host host, boolean withText) {
    private static final int MOST_MOVES = 20_000;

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
            Optional<Double> secondsLeft) {}

    State of(LockedMatch locked, Seat seat) {
        HostedGame game = locked.game();
        Observation<Object, Object> observation = game.observe(seat);
        // Nobody sees a hand before deciding whether to stay for it.
        Optional<Object> view = game.hasBegun() ? Optional.of(locked.view(seat)) : Optional.empty();
        boolean acts = game.acting().contains(seat);
        List<Object> legal = acts ? observation.moves() : List.of();
        List<Object> moves = legal.subList(0, Math.min(legal.size(), MOST_MOVES));
        Optional<Terminal<Object, Object>> terminalText = withText ? terminal(game) : Optional.empty();
        return new State(
                MatchSummary.of(game, host),
                seat,
                game.acting(),
                view.map(Json::tree),
                terminalText.flatMap(terminal -> view.map(shown -> terminal.render(shown, Ink.PLAIN))),
                moves.stream().map(Json::tagged).toList(),
                terminalText.map(
                        terminal -> moves.stream().map(terminal::describe).toList()),
                !acts || (observation.listsAllMoves() && moves.size() == legal.size()),
                game.movesMade(seat),
                locked.timeLeft(seat).map(MatchSummary::seconds));
    }

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    static Optional<Terminal<Object, Object>> terminal(HostedGame game) {
        return game.rules() instanceof Terminal
                ? Optional.of((Terminal<Object, Object>) game.rules())
                : Optional.empty();
    }
}
