package dev.cellwar.python;

import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The replay that a match was loaded from. It has what a match does not keep: the id, the players and the times. */
record ReplayOrigin<M, V>(Replay<M, V> loaded) {
    /** Records the match as it now stands. Entries that are new have the time of the last one that is not. */
    Replay<M, V> replayOf(Match<M, V> match) {
        List<Entry<M>> log = match.log();
        List<Entry<M>> before = loaded.log();
        if (log.equals(before)) {
            return loaded;
        }
        int kept = 1;
        while (kept < Math.min(log.size(), before.size()) && log.get(kept).equals(before.get(kept))) {
            kept++;
        }
        List<Instant> times = new ArrayList<>(loaded.times().subList(0, kept));
        while (times.size() < log.size()) {
            times.add(times.get(kept - 1));
        }
        return Replay.of(match)
                .withMatchId(loaded.matchId())
                .withPlayers(loaded.players())
                .withTimes(times);
    }
}
