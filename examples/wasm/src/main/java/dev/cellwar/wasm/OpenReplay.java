package dev.cellwar.wasm;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.presentation.Guard;
import dev.cellwar.presentation.ReplayFrames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A replay that is being watched. It keeps copies of the match along the way, so that a jump plays little again. */
final class OpenReplay<M, V> {
    private static final int MOST_COPIES = 64;
    private static final int LEAST_SPACING = 16;

    record Summary(ReplayFrames.Summary match, int length) {}

    private final Replay<M, V> replay;
    private final int spacing;
    private final List<Match<M, V>> copies = new ArrayList<>();

    OpenReplay(Replay<M, V> replay) {
        this.replay = replay;
        List<Entry<M>> log = replay.log();
        spacing = Math.max(LEAST_SPACING, log.size() / MOST_COPIES);
        // A copy has no log, so it cannot follow a rollback.
        if (log.stream().noneMatch(Entry.RolledBack.class::isInstance)) {
            Match<M, V> match = replay.opening();
            for (int length = 1; length < log.size(); length++) {
                if ((length - 1) % spacing == 0) {
                    copies.add(match.fork(ChanceSource.scripted()));
                }
                match.apply(log.get(length));
            }
        }
    }

    Summary summary() {
        return new Summary(ReplayFrames.Summary.of(replay), replay.log().size());
    }

    ReplayFrames.Page page(int from, Optional<Integer> count, boolean withText) {
        int most = count.orElse(ReplayFrames.MOST_IN_A_PAGE);
        BadInputException.requireRange("from", from, 0, Integer.MAX_VALUE);
        BadInputException.requireRange("count", most, 1, ReplayFrames.MOST_IN_A_PAGE);
        return ReplayFrames.page(Guard.NONE, replay, from, most, withText, this::matchAt);
    }

    private Match<M, V> matchAt(int length) {
        if (copies.isEmpty()) {
            return Match.resume(replay.rules(), replay.log().subList(0, length), ChanceSource.scripted());
        }
        int copy = (length - 1) / spacing;
        Match<M, V> match = copies.get(copy).fork(ChanceSource.scripted());
        replay.log().subList(copy * spacing + 1, length).forEach(match::apply);
        return match;
    }
}
