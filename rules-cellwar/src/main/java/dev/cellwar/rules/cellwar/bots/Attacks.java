package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.bots.Outcomes.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Searches the turn's fights. It takes the targets in several orders, gives each the attacker or pair of attackers
 * that gains most, or none, and keeps the order that gains most in all.
 */
final class Attacks {
    private static final int ORDERS = 6;
    private static final int MOST_ON_ONE_TARGET = 2;

    private record Attack(Action action, int from, int to) {}

    /** Some attacks, and what they gain together. */
    private record Line(List<Attack> attacks, double gain) {}

    private static final Line NONE = new Line(List.of(), 0);

    private final Board board;
    private final Evaluation evaluation;
    /** The possible attacks on each target. */
    private final List<List<Attack>> targets = new ArrayList<>();
    /** Each cell changed so far, followed by what it held. */
    private final List<Integer> trail = new ArrayList<>();

    Attacks(Board board, Evaluation evaluation, List<OwnUnit> units) {
        this.board = board;
        this.evaluation = evaluation;
        List<Integer> cells = new ArrayList<>();
        for (OwnUnit unit : units) {
            int from = board.grid.cell(unit.position());
            for (Direction direction : unit.validActions()) {
                int to = from + board.grid.offset(direction);
                if (board.content[to] < 0) {
                    if (!cells.contains(to)) {
                        cells.add(to);
                        targets.add(new ArrayList<>());
                    }
                    targets.get(cells.indexOf(to)).add(new Attack(unit.towards(direction), from, to));
                }
            }
        }
    }

    /** Returns the best attacks found, in order, and leaves the board as it was. */
    List<Action> best(Chance random) {
        Line best = NONE;
        for (int order = 0; order < Math.min(ORDERS, 2 * targets.size() - 1); order++) {
            Cancellation.check();
            random.shuffle(targets);
            if (order == 0) {
                // A target that few can reach is the likeliest to lose its attacker to another.
                targets.sort(Comparator.comparingInt(List::size));
            }
            List<Attack> attacks = new ArrayList<>();
            double gain = 0;
            for (List<Attack> target : targets) {
                for (Attack attack : bestOn(target, MOST_ON_ONE_TARGET).attacks) {
                    gain += play(attack);
                    attacks.add(attack);
                }
            }
            undoTo(0);
            best = gain > best.gain ? new Line(attacks, gain) : best;
        }
        List<Action> actions = new ArrayList<>();
        for (Attack attack : best.attacks) {
            actions.add(attack.action);
        }
        return actions;
    }

    /** Returns the attacks that gain most and destroy a target, or none. */
    private Line bestOn(List<Attack> target, int most) {
        Line best = NONE;
        for (Attack attack : target) {
            // A unit that has attacked has left its cell.
            if (most > 0 && board.isOwn(attack.from) && board.content[attack.to] < 0) {
                int mark = trail.size();
                double gain = play(attack);
                Line rest = bestOn(target, most - 1);
                boolean falls = board.content[attack.to] >= 0 || !rest.attacks.isEmpty();
                undoTo(mark);
                if (falls && gain + rest.gain > best.gain) {
                    best = new Line(new ArrayList<>(rest.attacks), gain + rest.gain);
                    best.attacks.add(0, attack);
                }
            }
        }
        return best;
    }

    private double play(Attack attack) {
        Outcome outcome =
                Objects.requireNonNull(board.outcomes.step(board.content[attack.from], board.content[attack.to]));
        return change(attack.from, outcome.origin()) + change(attack.to, outcome.target());
    }

    private double change(int cell, int what) {
        trail.add(cell);
        trail.add(board.content[cell]);
        return evaluation.change(cell, what);
    }

    private void undoTo(int mark) {
        while (trail.size() > mark) {
            int what = trail.remove(trail.size() - 1);
            board.set(trail.remove(trail.size() - 1), what);
        }
    }
}
