package dev.cellwar.rules.cubes;

import dev.cellwar.core.bots.Bot;
import java.util.List;

/**
 * A way to play, tuned by a threshold. A jar adds one by providing this service, which makes it a bot
 * and a player of the audit.
 *
 * <p>Its answers must depend on their arguments alone. That lets one instance serve many threads, and
 * lets {@link Expectation} compute its results without playing.
 */
public interface Strategy {
    /** Returns the lower-case name that users ask for. */
    String name();

    /** Returns a line about how it plays. */
    String description();

    /** Returns whether to bank after a hold. It is asked only where banking is allowed. */
    boolean banks(Turn turn, int threshold);

    /** Returns one of a roll's {@link Dice#holds}; by default, every die that scores. */
    default Dice hold(Dice roll, Turn turn, int threshold) {
        return roll.scoring();
    }

    /** Returns the threshold to use where none is given. */
    default int defaultThreshold() {
        return 0;
    }

    /** Returns whether a threshold can be given. */
    default boolean takesThreshold() {
        return true;
    }

    /** Returns the id that reports store; by default, the simple name of the class. */
    default String id() {
        return getClass().getSimpleName();
    }

    /** Returns what a report calls a player that has no name of its own. */
    default String displayName() {
        return name();
    }

    /** Returns other names that users may type, apart from the id and the display name. */
    default List<String> aliases() {
        return List.of();
    }

    /** Returns the move that {@link #hold} and {@link #banks} make together. */
    default CubesMove move(Dice roll, Turn turn, int threshold) {
        Dice hold = hold(roll, turn, threshold);
        Turn after = turn.after(roll, hold);
        return after.mayBank() && banks(after, threshold) ? hold.thenBank() : hold.thenRoll();
    }

    /** Returns a bot that plays this way. */
    default Bot<CubesMove, CubesView> bot(int threshold) {
        return new StrategyBot(this, threshold);
    }
}
