package dev.cellwar.python;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import java.util.StringJoiner;

/** Checks an action against a mask, and says why it is refused. */
final class Masks {
    private static final int MOST_LISTED = 12;

    private Masks() {}

    static boolean allows(byte[] mask, long action) {
        return action >= 0 && action < mask.length && mask[(int) action] != 0;
    }

    static RefusedException refuse(byte[] mask, long action) {
        return new RefusedException(Refusal.invalid(whyNot(mask, action)));
    }

    static String whyNot(byte[] mask, long action) {
        if (action < 0 || action >= mask.length) {
            return "action " + action + " is outside the mask, since actions run from 0 to " + (mask.length - 1);
        }
        StringJoiner legal = new StringJoiner(", ").setEmptyValue("none");
        int count = 0;
        for (int other = 0; other < mask.length; other++) {
            if (mask[other] != 0 && count++ < MOST_LISTED) {
                legal.add(Integer.toString(other));
            }
        }
        String more = count > MOST_LISTED ? " and " + (count - MOST_LISTED) + " more" : "";
        return "action " + action + " is not legal now; the mask allows " + legal + more;
    }
}
