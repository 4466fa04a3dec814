package dev.cellwar.server.arena;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.storage.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A finished game: its deal, and every action in order. */
record GameLog(
        String id,
        List<String> players,
        List<List<Card>> hands,
        List<Card> deck,
        Optional<String> winner,
        String reason,
        List<LoggedAction> actions,
        long refusalsNotLogged) {

    /** The moves that are counted are those before this action. */
    record LoggedAction(
            int numberOfMoves,
            String player,
            String action,
            Optional<String> card,
            boolean actionAccepted,
            Optional<String> reason,
            long at) {}

    /** What the match itself knows, which can be read once it is no longer in use. */
    record Source(Replay<Object, Object> replay, Outcome outcome, List<TimedMove> moves) {
        static Source of(HostedGame game) {
            return new Source(game.replay(), game.outcome().orElseThrow(), TimedMove.allOf(game));
        }

        GameLog withRefusals(Sql sql) throws SQLException {
            String id = replay.matchId();
            List<RefusedAction> kept = RefusedAction.kept(sql, id);
            long refused = RefusedAction.count(sql, id, Seat.FIRST) + RefusedAction.count(sql, id, Seat.SECOND);
            DurakView first = (DurakView) replay.opening().reveal();
            DurakView.Revealed rest = first.revealed().orElseThrow();
            return new GameLog(
                    id,
                    replay.players().stream().map(Player::name).toList(),
                    List.of(first.hand(), rest.opponentHand()),
                    rest.deck(),
                    outcome.winner().map(this::name),
                    outcome.reason(),
                    actions(kept),
                    refused - kept.size());
        }

        private List<LoggedAction> actions(List<RefusedAction> refusals) {
            List<LoggedAction> actions = new ArrayList<>();
            for (RefusedAction refused : refusals) {
                actions.add(logged(
                        refused.moves(),
                        refused.seat(),
                        refused.action(),
                        Optional.of(refused.reason()),
                        refused.at()));
            }
            for (int before = 0; before < moves.size(); before++) {
                TimedMove move = moves.get(before);
                actions.add(logged(before, move.seat(), move.action(), Optional.empty(), move.at()));
            }
            // The sort is stable, so a position's refusals come before the move that left it.
            actions.sort(Comparator.comparingInt(LoggedAction::numberOfMoves));
            return actions;
        }

        private LoggedAction logged(int before, Seat seat, Action action, Optional<String> reason, long at) {
            return new LoggedAction(before, name(seat), action.name(), action.card(), reason.isEmpty(), reason, at);
        }

        private String name(Seat seat) {
            return replay.players().get(seat.index()).name();
        }
    }
}
