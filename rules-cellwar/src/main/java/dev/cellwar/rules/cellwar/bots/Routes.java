package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** The number of steps between one cell and each other, going round some blocked ones. */
final class Routes {
    private static final int UNREACHED = -1;

    private final CellWarView view;
    private final Position origin;
    private final int[] steps;

    Routes(CellWarView view, Set<Position> blocked, Position origin) {
        this.view = view;
        this.origin = origin;
        steps = new int[view.width() * view.height()];
        Arrays.fill(steps, UNREACHED);
        steps[index(origin)] = 0;
        Direction[] directions = Direction.values();
        Queue<Position> open = new ArrayDeque<>(List.of(origin));
        while (!open.isEmpty()) {
            Position cell = open.remove();
            for (Direction direction : directions) {
                Position next = cell.towards(direction);
                if (view.contains(next) && !reaches(next) && !blocked.contains(next)) {
                    steps[index(next)] = steps[index(cell)] + 1;
                    open.add(next);
                }
            }
        }
    }

    boolean reaches(Position cell) {
        return view.contains(cell) && steps[index(cell)] != UNREACHED;
    }

    /** Returns the number of steps. A cell with no way to it counts as further than all that have one. */
    int steps(Position cell) {
        return reaches(cell) ? steps[index(cell)] : steps.length + cell.distanceTo(origin);
    }

    private int index(Position cell) {
        return cell.y() * view.width() + cell.x();
    }
}
