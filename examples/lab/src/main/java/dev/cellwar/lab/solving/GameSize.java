package dev.cellwar.lab.solving;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * How large a game is, as far as it was walked.
 *
 * @param positions the distinct states
 * @param positionsByDepth the distinct states after 0, 1, ... moves or steps; a state may count at several depths
 * @param informationSets the different pasts with which a seat is to move; empty if they are endless, or too many to count
 * @param complete whether every position was found
 * @param stoppedBy why the walk ended early, if the game is too large; the counts then hold to the last depth listed
 */
public record GameSize(
        int positions,
        List<Integer> positionsByDepth,
        Optional<BigInteger> informationSets,
        boolean complete,
        Optional<TooLargeException> stoppedBy) {}
