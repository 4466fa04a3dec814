package dev.cellwar.audit;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.rules.cubes.Dice;
import java.math.BigInteger;
import org.apache.commons.rng.core.source32.MersenneTwister;

/**
 * Dice that fall as Python's {@code random.Random(seed).randint(1, 6)} throws them, for one match of
 * Dice Thousand. The draws come in sequence, whatever their index, so an undone move is not rolled alike.
 */
public final class Mt19937Dice implements ChanceSource {
    private static final int BITS_OF_A_DIE = 3;

    private final MersenneTwister words;

    /** Creates the dice of a seed of any size, whose sign does not count. */
    public Mt19937Dice(BigInteger seed) {
        words = generator(seed);
    }

    static MersenneTwister generator(BigInteger seed) {
        return new MersenneTwister(words(seed));
    }

    /** Returns a number's size in words of 32 bits, lowest first. */
    static int[] words(BigInteger number) {
        BigInteger size = number.abs();
        int[] words = new int[Math.max(1, (size.bitLength() + Integer.SIZE - 1) / Integer.SIZE)];
        for (int i = 0; i < words.length; i++) {
            words[i] = size.shiftRight(Integer.SIZE * i).intValue();
        }
        return words;
    }

    /** Rolls as many dice as the bound is a power of six; see {@link Dice#drawOf}. */
    @Override
    public int draw(int index, int bound) {
        int dice = 0;
        for (int rest = bound; rest != 1; rest /= Dice.FACES) {
            if (rest < 1 || rest % Dice.FACES != 0) {
                throw new IllegalArgumentException("a roll of dice has a power of six as its bound, not " + bound);
            }
            dice++;
        }
        int[] faces = new int[dice];
        for (int i = 0; i < dice; i++) {
            do {
                faces[i] = 1 + (words.next() >>> (Integer.SIZE - BITS_OF_A_DIE));
            } while (faces[i] > Dice.FACES);
        }
        return Dice.drawOf(faces);
    }
}
