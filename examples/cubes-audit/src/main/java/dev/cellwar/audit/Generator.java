package dev.cellwar.audit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import java.math.BigInteger;
import org.apache.commons.rng.core.source32.MersenneTwister;

/** Where an audit's dice come from. */
public enum Generator {
    /** The core's seeded draws. A game depends on the seed, the player's place and the game's number alone. */
    DEFAULT,
    /** The Mersenne Twister, used as the Python tool uses it, so that a seed repeats that tool's games. */
    MT19937;

    /** Hands out each game's seed. It is asked in the order of the games. */
    interface GameSeeds {
        long next(int series, long seriesGame);
    }

    GameSeeds seeds(BigInteger seed) {
        if (this == DEFAULT) {
            long hash = hashToLong(seed);
            return (series, seriesGame) -> Chance.derive(Chance.derive(hash, series), seriesGame);
        }
        MersenneTwister master = Mt19937Dice.generator(seed);
        return (series, seriesGame) -> {
            // A draw below 2^32 takes 33 bits from two words, and is repeated while it is too large.
            int low = master.next();
            while (master.next() < 0) {
                low = master.next();
            }
            return Integer.toUnsignedLong(low);
        };
    }

    ChanceSource dice(long gameSeed) {
        return this == DEFAULT ? ChanceSource.seeded(gameSeed) : new Mt19937Dice(BigInteger.valueOf(gameSeed));
    }

    private static long hashToLong(BigInteger seed) {
        long hash = seed.signum();
        for (int word : Mt19937Dice.words(seed)) {
            hash = Chance.derive(hash, word);
        }
        return hash;
    }
}
