package dev.cellwar.server.arena;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.server.host.HostedGame;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A seat's view, under the names that existing clients read. */
record StateReply(List<String> actionsAvailable, Field gameField, Progress gameState) {
    record Field(List<Card> cards, List<List<Card>> fieldCards, int deckCounter, Card trump, int enemyCardsCounter) {}

    record Progress(Status status, int numberOfTurns, int numberOfMoves, Optional<Result> result) {}

    enum Status {
        START,
        PLAY,
        GAMEOVER
    }

    static StateReply of(HostedGame game, Seat seat) {
        Observation<DurakMove, DurakView> observation = game.observe(seat, Durak.class);
        DurakView view = observation.view();
        List<DurakMove> moves = game.acting().contains(seat) ? observation.moves() : List.of();
        List<List<Card>> pairs = view.table().stream()
                .map(pair -> Stream.concat(Stream.of(pair.attack()), pair.defence().stream())
                        .toList())
                .toList();
        Status going = view.movesMade() == 0 ? Status.START : Status.PLAY;
        return new StateReply(
                moves.stream().map(move -> Action.of(move).name()).distinct().toList(),
                new Field(view.hand(), pairs, view.deckSize(), view.trump(), view.opponentHandSize()),
                new Progress(
                        game.isOver() ? Status.GAMEOVER : going,
                        view.boutsFinished(),
                        view.movesMade(),
                        game.outcome().map(outcome -> Result.of(seat, Result.winner(outcome)))));
    }

    JsonNode withoutAction() {
        return reply(null);
    }

    JsonNode accepted() {
        return reply(true);
    }

    JsonNode refused(String reason) {
        return reply(false).put("reason", reason);
    }

    private ObjectNode reply(@Nullable Boolean accepted) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("action_accepted", accepted)
                .setAll((ObjectNode) Json.tree(this));
    }
}
