package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import java.util.ArrayList;
import java.util.List;

/** Checks {@link Law#REPEATABLE}. */
final class RepeatableCheck<M, V> extends Check<M, V> {
    private final List<Event> twinEvents = new ArrayList<>();
    private final Match<M, V> twin;
    private final Match<M, V> unwatched;

    RepeatableCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
        twin = Match.start(match.rules(), trial.source(), twinEvents::add);
        unwatched = Match.start(match.rules(), trial.source());
    }

    @Override
    void take(Step<M> step, Chance random) {
        twinEvents.clear();
        step.takeIn(match);
        step.takeIn(twin);
        step.takeIn(unwatched);
    }

    @Override
    void inspect(Chance random) {
        Object state = match.canonicalJson();
        requireSame(state, twin.canonicalJson(), "the same seed and moves gave another state");
        requireSame(trial.events(), twinEvents, "the same seed and moves gave other events");
        if (match.isOver() || trial.isDue(random, 8)) {
            requireSame(state, unwatched.canonicalJson(), "a match that nobody watches went otherwise");
        }
    }
}
