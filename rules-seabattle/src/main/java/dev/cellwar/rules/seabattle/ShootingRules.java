package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Moves;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.seabattle.SeaBattleMove.Shoot;
import dev.cellwar.rules.seabattle.State.Over;
import dev.cellwar.rules.seabattle.State.Shooting;
import dev.cellwar.rules.seabattle.grid.Cells;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The second phase: the players shoot, at no cell twice, until one fleet is sunk. */
final class ShootingRules {
    private static final Refusal FLEET_IS_PLACED = new Refusal("WrongPhase", "your fleet is already placed");

    private final Grid grid;
    private final boolean hitShootsAgain;
    private final Shoot[] shotAt;

    ShootingRules(Grid grid, boolean hitShootsAgain) {
        this.grid = grid;
        this.hitShootsAgain = hitShootsAgain;
        shotAt = new Shoot[grid.area()];
        for (int cell = 0; cell < shotAt.length; cell++) {
            shotAt[cell] = new Shoot(grid.cell(cell).x(), grid.cell(cell).y());
        }
    }

    List<SeaBattleMove> moves(Shooting battle) {
        Cells targets = battle.targetUnshot();
        return Moves.lazy(targets.size(), rank -> shotAt[targets.get(rank)]);
    }

    Shoot sample(Shooting battle, Chance random) {
        Cells targets = battle.targetUnshot();
        return shotAt[targets.get(random.below(targets.size()))];
    }

    @Nullable
    Refusal check(Shooting battle, SeaBattleMove move) {
        return move instanceof Shoot shot ? checkShot(battle.targetUnshot(), shot.x(), shot.y()) : FLEET_IS_PLACED;
    }

    @Nullable
    Refusal checkShot(Cells unshot, int x, int y) {
        if (!grid.contains(x, y)) {
            return new Refusal("OffBoard", new Cell(x, y) + " is off the " + grid);
        }
        return unshot.contains(grid.index(x, y))
                ? null
                : new Refusal("AlreadyShot", new Cell(x, y) + " has already been shot");
    }

    State shoot(Shooting battle, Shoot shot, Context context) {
        Seat shooter = battle.shooter();
        int cell = grid.index(shot.x(), shot.y());
        Board target = new Board(battle.targetFleet(), battle.targetUnshot().without(cell));
        if (context.isWatched()) {
            context.emit(Seats.ALL, target.report(grid, shooter, shot));
        }
        if (target.fleet().cells().contains(cell)) {
            if (!target.isAfloat()) {
                return win(Shooting.of(shooter, battle.own(), target), context);
            }
            if (hitShootsAgain) {
                return Shooting.of(shooter, battle.own(), target);
            }
        }
        return Shooting.of(shooter.other(), target, battle.own());
    }

    /** It takes no board: the JIT leaves a rare call uninlined, and would then allocate one on every shot. */
    private static Over win(Shooting last, Context context) {
        return end(last, Outcome.win(last.shooter(), "sank every ship"), context);
    }

    /** Ends the match, and shows both fleets. */
    static Over end(State state, Outcome outcome, Context context) {
        Over over = new Over(state.board(Seat.FIRST), state.board(Seat.SECOND), outcome);
        if (context.isWatched()) {
            context.emit(
                    Seats.ALL,
                    new SeaBattleEvent.FleetsShown(
                            over.first().fleet().sorted(), over.second().fleet().sorted()));
        }
        return over;
    }
}
