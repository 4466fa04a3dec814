package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.StoredMoves;
import dev.cellwar.core.replay.Replay;
import java.util.ArrayList;
import java.util.List;

/** Checks {@link Law#DURABLE}. */
final class DurableCheck<M, V> extends Check<M, V> {
    /** Saving costs as much as the game so far, so it happens at random moves, and at the first and last. */
    private static final int SAVE_ODDS = 30;

    private final List<Match<M, V>> loaded = new ArrayList<>();

    DurableCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    @Override
    void take(Step<M> step, Chance random) {
        if (step instanceof Step.Play<M> play) {
            requireReadable(play.move());
            requireReadable(Step.Play.choose(match, play.seat(), random).move());
        }
        step.takeIn(match);
        loaded.forEach(step::takeIn);
    }

    private void requireReadable(M move) {
        Class<M> type = match.rules().moveType();
        M sent = Json.readTagged(Json.parse(Json.tagged(move).toString()), type);
        require(isSame(move, sent), () -> "the move " + move + " came back from JSON as " + sent);
        M stored = StoredMoves.read(Json.parse(StoredMoves.write(move, type).toString()), type);
        require(isSame(move, stored), () -> "the move " + move + " came back from storage as " + stored);
    }

    /** A move that holds an array equals only itself. */
    private boolean isSame(M move, M read) {
        return read.equals(move) || JavaDifference.isSame(move, read);
    }

    @Override
    void inspect(Chance random) {
        if (loaded.isEmpty() || match.isOver() || trial.isDue(random, SAVE_ODDS)) {
            Object state = match.canonicalJson();
            loaded.forEach(copy -> requireSame(state, copy.canonicalJson(), "a loaded match played on otherwise"));
            loaded.clear();
            for (Replay.Format format : Replay.Format.values()) {
                Match<M, V> copy = Replay.read(Replay.of(match).toBytes(format), match.rules())
                        .resume(trial.source());
                requireSame(state, copy.canonicalJson(), "saving and loading as " + format + " changed the state");
                loaded.add(copy);
            }
        }
    }
}
