package dev.cellwar.core.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;

/** Plays a random legal move. The launcher names its method to the JIT. */
record RandomBot<M, V>(Chance random) implements Bot<M, V> {
    @Override
    public M choose(Observation<M, V> observation) {
        return observation.sample(random);
    }
}
