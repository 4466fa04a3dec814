package dev.cellwar.core.learning;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays random matches, always the same ones, to see what forms a game's views take. */
final class SampleViews {
    // A change to these can change the layout of a tensor that somebody has trained on.
    static final int MOST_A_MATCH = 250;
    private static final int VIEWS = 1000;

    private SampleViews() {}

    /** Returns what a function makes of each view, beginning with the first seat's at the start. */
    static <M, V> List<@Nullable Object> of(RuleSet<?, M, V> rules, Function<V, ?> parts) {
        List<@Nullable Object> samples = new ArrayList<>();
        Chance random = Chance.seeded(0);
        for (int seed = 0; samples.size() < VIEWS; seed++) {
            Match<M, V> match = Match.start(rules, seed);
            samples.add(parts.apply(match.observe(Seat.FIRST).view()));
            while (!match.isOver() && match.length() < MOST_A_MATCH) {
                if (match.needsStep()) {
                    match.step();
                } else {
                    Seat mover = random.pick(match.acting().list());
                    match.play(mover, match.observe(mover).sample(random));
                }
                Seat viewer = Seat.of(random.roll(rules.seats()));
                samples.add(parts.apply(match.observe(viewer).view()));
            }
        }
        return samples;
    }
}
