package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import dev.cellwar.presentation.RulesSummary;
import dev.cellwar.server.host.Exit;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.StopCause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What anyone with a match's id may know. That includes every option, so none can be rigged in secret. */
record MatchSummary(
        String id,
        String rules,
        JsonNode options,
        List<String> changedOptions,
        int seats,
        Stage status,
        List<Player> players,
        Optional<Outcome> outcome,
        Optional<Scores> scores,
        boolean hasOwnScores,
        Optional<Double> moveSeconds,
        Optional<Double> absenceSeconds,
        boolean lobby,
        boolean watchable,
        Optional<Seat> host,
        long createdAt,
        Optional<Long> endedAt,
        boolean calledOff,
        Optional<StopCause> stopCause) {

    enum Stage {
        WAITING,
        PLAYING,
        OVER
    }

    record Player(Seat playerId, String name, boolean isAi, boolean left, Optional<String> bot, Optional<Exit> exit) {}

    static MatchSummary of(HostedGame game, Host host) {
        JsonNode options = Options.of(game.rules());
        JsonNode usual = Options.of(host.ruleSets().get(game.rules().id()));
        List<String> changed = RulesSummary.changedOptions(options, usual);
        List<Player> players = new ArrayList<>();
        for (Seat seat : game.seating().seats()) {
            game.seating()
                    .at(seat)
                    .ifPresent(entrant -> players.add(new Player(
                            seat,
                            entrant.name(),
                            entrant.isAi(),
                            game.departed().contains(seat),
                            entrant.bot(),
                            game.exitOf(seat))));
        }
        return new MatchSummary(
                game.id(),
                game.rules().id(),
                options,
                changed,
                game.rules().seats(),
                game.isOver() ? Stage.OVER : game.hasBegun() ? Stage.PLAYING : Stage.WAITING,
                players,
                game.outcome(),
                game.scores(),
                game.rules() instanceof Scoring,
                game.timers().move().map(MatchSummary::seconds),
                game.timers().absence().map(MatchSummary::seconds),
                game.isLobby(),
                game.isWatchable(),
                game.seating().firstClient().filter(seat -> game.isLobby()),
                game.createdAt(),
                game.endedAt(),
                game.isOver() && !game.hasBegun(),
                game.stopCause());
    }

    static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }
}
