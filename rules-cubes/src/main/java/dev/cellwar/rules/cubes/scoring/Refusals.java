package dev.cellwar.rules.cubes.scoring;

import dev.cellwar.core.Refusal;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.Turn;
import org.jspecify.annotations.Nullable;

/** Which moves are not legal, and the words for why. */
public final class Refusals {
    private Refusals() {}

    public static @Nullable Refusal of(CubesMove move, Dice roll, Turn turn) {
        Dice hold = move.hold();
        if (!roll.allows(hold)) {
            return ofHold(roll, hold);
        }
        if (!turn.isOnBarrel()) {
            return null;
        }
        Turn after = turn.after(roll, hold);
        return !after.mayBank() && move instanceof CubesMove.Bank
                ? onBarrel(Cubes.TARGET - after.total() - after.points())
                : null;
    }

    public static Refusal ofHold(Dice roll, Dice hold) {
        if (hold.size() == 0) {
            return new Refusal("EmptyHold", "hold at least one die that scores");
        }
        boolean rolled = FaceCounts.faces().allMatch(face -> hold.count(face) <= roll.count(face));
        return rolled
                ? new Refusal("NotScoring", "every held die must score: ones, fives, or three or more of a face")
                : new Refusal("NotRolled", "the roll " + roll + " does not have " + hold);
    }

    private static Refusal onBarrel(int missing) {
        return new Refusal("OnBarrel", "on the barrel you may bank only to win, which takes " + missing + " more");
    }
}
