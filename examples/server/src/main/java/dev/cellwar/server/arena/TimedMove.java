package dev.cellwar.server.arena;

import dev.cellwar.core.Entry;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.server.host.HostedGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** An accepted action, with its time in Unix milliseconds and how long after the one before it came. */
record TimedMove(Seat seat, Action action, long at, long thinkingMillis) {
    static List<TimedMove> allOf(HostedGame game) {
        Replay<Object, Object> replay = game.replay();
        List<Entry<Object>> log = replay.log();
        // Only a server that was down leaves a longer gap than the timer.
        long longest = game.timers().move().map(Duration::toMillis).orElse(Long.MAX_VALUE);
        List<TimedMove> moves = new ArrayList<>();
        for (int index = 1; index < log.size(); index++) {
            if (log.get(index) instanceof Entry.Played<Object> played) {
                long at = replay.times().get(index).toEpochMilli();
                long gap = at - replay.times().get(index - 1).toEpochMilli();
                moves.add(
                        new TimedMove(played.seat(), Action.of((DurakMove) played.move()), at, Math.min(gap, longest)));
            }
        }
        return moves;
    }
}
