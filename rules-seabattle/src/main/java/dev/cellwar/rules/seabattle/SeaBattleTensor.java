package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A view for learners, as {@link SeaBattle#encoder} describes it.
 *
 * @param laid the ships that a learner has chosen so far, for a fleet that is not yet placed
 */
record SeaBattleTensor(Grid grid, List<Ship> laid) implements Encoder.Writer<SeaBattleView> {
    private enum Plane {
        NOT_SHOT,
        WATER,
        HIT,
        SUNK,
        OWN_SHIP,
        OWN_MISS,
        OWN_HIT,
        AFLOAT,
        MUST_PLACE,
        MUST_SHOOT,
        NEXT_LENGTH
    }

    static Encoder<SeaBattleMove, SeaBattleView> encoder(Grid grid) {
        List<SeaBattleMove> moves = new ArrayList<>();
        for (int cell = 0; cell < grid.area(); cell++) {
            moves.add(shot(grid, cell));
        }
        moves.add(new SeaBattleMove.AutoPlace());
        return Encoder.listing(moves, shape(grid), new SeaBattleTensor(grid, List.of()));
    }

    static SeaBattleMove shot(Grid grid, int cell) {
        return new SeaBattleMove.Shoot(grid.cell(cell).x(), grid.cell(cell).y());
    }

    static List<Integer> shape(Grid grid) {
        return List.of(Plane.values().length, grid.height(), grid.width());
    }

    @Override
    public void write(SeaBattleView view, Seat seat, float[] values) {
        for (int cell = 0; cell < grid.area(); cell++) {
            values[start(planeOf(view.enemy().cells().get(cell))) + cell] = 1;
            Mark own = view.own().cells().get(cell);
            if (own.isShot()) {
                values[start(own == Mark.MISS ? Plane.OWN_MISS : Plane.OWN_HIT) + cell] = 1;
            }
        }
        for (Ship ship : view.own().placed() ? view.own().ships() : laid) {
            for (int along = 0; along < ship.length(); along++) {
                values[start(Plane.OWN_SHIP) + grid.index(ship, along)] = 1;
            }
        }
        float longest = view.fleet().get(0);
        List<Integer> afloat = view.enemy().afloat();
        for (int ship = 0; ship < afloat.size(); ship++) {
            values[start(Plane.AFLOAT) + ship] = afloat.get(ship) / longest;
        }
        if (view.phase() == SeaBattleView.Phase.PLACING && !view.own().placed()) {
            fill(Plane.MUST_PLACE, 1, values);
            fill(Plane.NEXT_LENGTH, view.fleet().get(laid.size()) / longest, values);
        } else if (view.turn().orElse(null) == seat) {
            fill(Plane.MUST_SHOOT, 1, values);
        }
    }

    private static Plane planeOf(Mark enemy) {
        return switch (enemy) {
            case UNKNOWN, WATER, SHIP -> Plane.NOT_SHOT;
            case EMPTY, MISS -> Plane.WATER;
            case HIT -> Plane.HIT;
            case SUNK -> Plane.SUNK;
        };
    }

    private int start(Plane plane) {
        return plane.ordinal() * grid.area();
    }

    private void fill(Plane plane, float value, float[] values) {
        Arrays.fill(values, start(plane), start(plane) + grid.area(), value);
    }
}
