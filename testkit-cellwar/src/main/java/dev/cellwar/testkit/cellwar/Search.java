package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.testkit.cellwar.UnitLaw.Failure;
import java.util.List;
import java.util.Optional;

/** Looks for a set-up in which a law is broken, and shrinks the first that it finds. */
record Search(UnitLaw law, String unit, List<SetUp> setUps, long seed) {
    /** With a unit fewer the same seed plays another game, so a smaller set-up gets several. */
    private static final int GAMES_PER_SMALLER_SET_UP = 6;

    Optional<Failure> run() {
        for (int game = 0; game < setUps.size(); game++) {
            Optional<Failure> failure = law.run(setUps.get(game), Chance.derive(seed, game), Integer.MAX_VALUE);
            if (failure.isPresent()) {
                return Optional.of(shrink(setUps.get(game), failure.get()));
            }
        }
        return Optional.empty();
    }

    private Failure shrink(SetUp setUp, Failure failure) {
        for (SetUp smaller : setUp.smaller(unit)) {
            for (int game = 0; game < GAMES_PER_SMALLER_SET_UP; game++) {
                Optional<Failure> again = law.run(smaller, Chance.derive(seed, game), Integer.MAX_VALUE);
                if (again.isPresent()) {
                    return shrink(smaller, again.get());
                }
            }
        }
        Failure shortest = failure;
        for (int game = 0; game < law.retries() && shortest.moves() > 0; game++) {
            shortest = law.run(setUp, Chance.derive(seed, game), shortest.moves() - 1)
                    .orElse(shortest);
        }
        return shortest;
    }
}
