package dev.cellwar.rules.cellwar.bots;

import static dev.cellwar.rules.cellwar.bots.Outcomes.EMPTY;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.bots.Outcomes.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans the turn's moves, building and production together. Each unit in turn takes the action that is best beside
 * those planned for the others, and then all of them think again.
 */
final class Deployment {
    private static final int PASSES = 3;
    private static final Direction[] DIRECTIONS = Direction.values();

    /** A unit, and the action planned for it so far. */
    private static final class Task {
        final int id;
        final int kind;
        final int from;
        int to;

        @Nullable
        Direction direction;

        Task(int id, int kind, int from) {
            this.id = id;
            this.kind = kind;
            this.from = from;
            to = from;
        }
    }

    private final Board board;
    private final Evaluation evaluation;
    private final List<Task> tasks = new ArrayList<>();
    /** The task of the fighter that stands on each cell now. */
    private final @Nullable Task[] standing;

    /** Takes units that have yet to act, with the Factories last. */
    Deployment(Board board, Evaluation evaluation, List<OwnUnit> units) {
        this.board = board;
        this.evaluation = evaluation;
        standing = new Task[board.grid.size];
        for (OwnUnit unit : units) {
            int cell = board.grid.cell(unit.position());
            Task task = new Task(unit.id(), board.content[cell], cell);
            tasks.add(task);
            standing[cell] = board.outcomes.fights(task.kind) ? task : null;
        }
    }

    /** Returns the best actions found, in an order in which they can be played. */
    List<Action> best(Chance random) {
        boolean changed = true;
        for (int pass = 0; pass < PASSES && changed; pass++) {
            Cancellation.check();
            changed = false;
            for (Task task : tasks) {
                changed |= improve(task, random);
            }
        }
        List<Action> actions = new ArrayList<>();
        for (Task task : tasks) {
            list(task, actions);
        }
        return actions;
    }

    /** Returns whether the unit's action has changed. */
    private boolean improve(Task task, Chance random) {
        Direction planned = task.direction;
        if (planned != null || board.outcomes.fights(task.kind)) {
            board.set(task.to, EMPTY);
        }
        double bestGain = Double.NEGATIVE_INFINITY;
        int bestContent = board.content[task.to];
        for (Direction direction : DIRECTIONS) {
            int to = task.from + board.grid.offset(direction);
            Outcome outcome = to == task.from ? board.outcomes.stay(task.kind) : board.outcomes.step(task.kind, EMPTY);
            if (outcome != null && board.content[to] == EMPTY && !waitsFor(to, task)) {
                double gain = evaluation.change(to, outcome.target()) + evaluation.progress(task.from, to);
                board.set(to, EMPTY);
                // Chance breaks ties, but never against the action already planned.
                gain += (direction == planned ? 100 : random.below(100)) * 1e-4;
                if (gain > bestGain) {
                    bestGain = gain;
                    bestContent = outcome.target();
                    task.direction = direction;
                    task.to = to;
                }
            }
        }
        board.set(task.to, bestContent);
        return task.direction != planned;
    }

    /** Returns whether the fighter on a cell could leave it only after a task, so that neither could go first. */
    private boolean waitsFor(int cell, Task task) {
        Task other = standing[cell];
        while (other != null && other != task) {
            other = standing[other.to];
        }
        return other == task && cell != task.from;
    }

    /** Lists a task's action once, after that of the fighter whose cell it takes. */
    private void list(Task task, List<Action> actions) {
        Direction direction = task.direction;
        if (direction != null) {
            task.direction = null;
            Task leaving = standing[task.to];
            if (leaving != null) {
                list(leaving, actions);
            }
            actions.add(new Action(task.id, direction));
        }
    }
}
