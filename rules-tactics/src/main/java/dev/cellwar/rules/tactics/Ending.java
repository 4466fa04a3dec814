package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Whether a battle is over. */
final class Ending {
    /** The most rounds in a row that a battle goes on for only because the next may go otherwise. */
    private static final int PATIENCE = 10;

    private static final Key<Boolean> OVER = new Key<>("over", Boolean.class);
    private static final Key<Integer> WAITED = new Key<>("rounds_waited", Integer.class);

    private Ending() {}

    static boolean isOver(World<UnitType> world) {
        return world.values().get(OVER) != null;
    }

    /** Says who is left, and their team if they all have the same one. */
    static String describe(World<UnitType> world) {
        List<Entity<UnitType>> left = world.entities();
        Optional<Long> first =
                left.isEmpty() ? Optional.empty() : Side.of(left.get(0)).teamNumber();
        String team = first.isPresent()
                        && left.stream()
                                .allMatch(unit -> Side.of(unit).teamNumber().equals(first))
                ? " of team " + first.get()
                : "";
        return left.size() + (left.size() == 1 ? " unit" : " units") + team + " left after round "
                + world.turn().round();
    }

    /**
     * Judges a round.
     *
     * @param goesOn whether something happened, or is yet to, that calls for another round
     * @param unsettled whether a unit was held back or changed, so that the next round may go otherwise
     */
    static void decide(World<UnitType> world, boolean goesOn, boolean unsettled) {
        int waited = Objects.requireNonNullElse(world.values().get(WAITED), 0);
        if (goesOn) {
            if (waited > 0) {
                world.values().set(WAITED, null);
            }
        } else if (unsettled && waited < PATIENCE) {
            world.values().set(WAITED, waited + 1);
        } else {
            world.values().set(OVER, true);
        }
    }
}
