package dev.cellwar.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a share passes one half along a line of points.
 *
 * @param before the last point on the old side
 * @param after the first point that stays on the new side
 * @param isCertain whether there is an interval wholly on each side, and not only noise around a half
 */
record Crossing(int before, int after, boolean isCertain) {
    static final double HALF = 0.5;

    static List<Crossing> find(List<Estimate> line) {
        List<Crossing> crossings = new ArrayList<>();
        int lastClear = -1;
        for (int i = 0; i < line.size(); i++) {
            if (line.get(i).low() > HALF || line.get(i).high() < HALF) {
                if (lastClear >= 0 && side(line.get(lastClear)) != side(line.get(i))) {
                    between(line, lastClear, i, true).ifPresent(crossings::add);
                }
                lastClear = i;
            }
        }
        return crossings.isEmpty()
                ? between(line, 0, line.size() - 1, false).stream().toList()
                : crossings;
    }

    /** Noise may take the line over and back, so this spans from its first change of side to its last. */
    private static Optional<Crossing> between(List<Estimate> line, int from, int to, boolean isCertain) {
        int before = -1;
        int after = -1;
        int previous = -1;
        for (int i = from; i <= to; i++) {
            if (side(line.get(i)) != 0) {
                if (previous >= 0 && side(line.get(previous)) != side(line.get(i))) {
                    before = before < 0 ? previous : before;
                    after = i;
                }
                previous = i;
            }
        }
        return before < 0 ? Optional.empty() : Optional.of(new Crossing(before, after, isCertain));
    }

    private static int side(Estimate share) {
        return share.value() > HALF ? 1 : share.value() < HALF ? -1 : 0;
    }
}
