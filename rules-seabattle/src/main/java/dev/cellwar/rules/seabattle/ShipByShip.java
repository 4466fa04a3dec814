package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.rules.seabattle.fleet.FleetPacker;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The encoder in which a learner lays out its fleet one ship at a time. The last ship makes the move. */
final class ShipByShip extends Encoder<SeaBattleMove, SeaBattleView> {
    private static final int STEPS_TO_FIT = 2000;

    private final FleetRules rules;
    private final Grid grid;
    private final List<Ship> laid;

    /** One way to lay the other ships, so that a search that gives up cannot leave the learner without a move. */
    private final List<Ship> knownRest;

    ShipByShip(FleetRules rules, List<Ship> exampleFleet) {
        this(rules, List.of(), exampleFleet);
    }

    private ShipByShip(FleetRules rules, List<Ship> laid, List<Ship> knownRest) {
        super(3L * rules.grid().area(), SeaBattleTensor.shape(rules.grid()), new SeaBattleTensor(rules.grid(), laid));
        this.rules = rules;
        this.grid = rules.grid();
        this.laid = laid;
        this.knownRest = knownRest;
    }

    @Override
    protected void markLegal(Observation<SeaBattleMove, SeaBattleView> observation, byte[] mask) {
        if (observation.view().phase() != SeaBattleView.Phase.PLACING) {
            super.markLegal(observation, mask);
            return;
        }
        for (Ship ship : grid.places(nextLength())) {
            if (restAfter(ship).isPresent()) {
                mask[(ship.vertical() ? 2 : 1) * grid.area() + grid.index(ship, 0)] = 1;
            }
        }
    }

    @Override
    public int action(SeaBattleView view, SeaBattleMove move) {
        return move instanceof SeaBattleMove.Shoot shot ? grid.index(shot.x(), shot.y()) : NO_ACTION;
    }

    @Override
    public SeaBattleMove move(SeaBattleView view, int action) {
        BadInputException.requireRange("an action", action, 0, actions() - 1);
        return action < grid.area()
                ? SeaBattleTensor.shot(grid, action)
                : new SeaBattleMove.Place(with(shipOf(action)));
    }

    @Override
    public Optional<Encoder<SeaBattleMove, SeaBattleView>> after(SeaBattleView view, int action) {
        if (action < grid.area() || knownRest.size() == 1) {
            return Optional.empty();
        }
        Ship ship = shipOf(action);
        List<Ship> rest = restAfter(ship)
                .orElseThrow(() -> new BadInputException("the fleet does not fit with a ship at " + ship));
        return Optional.of(new ShipByShip(rules, with(ship), rest));
    }

    private int nextLength() {
        return rules.lengths().get(laid.size());
    }

    private Ship shipOf(int action) {
        Cell cell = grid.cell(action % grid.area());
        return new Ship(cell.x(), cell.y(), nextLength(), action >= 2 * grid.area());
    }

    private List<Ship> with(Ship ship) {
        return joined(laid, List.of(ship));
    }

    /** Returns places for the ships that follow one, longest first, if it is legal and they are found. */
    private Optional<List<Ship>> restAfter(Ship ship) {
        List<Ship> ships = with(ship);
        List<Ship> rest = knownRest.subList(1, knownRest.size());
        if (rules.misplaced(ships) != null) {
            return Optional.empty();
        } else if (rules.misplaced(joined(ships, rest)) == null) {
            return Optional.of(rest);
        }
        List<Integer> lengths =
                rules.lengths().subList(ships.size(), rules.lengths().size());
        return new FleetPacker(grid, lengths, ships, List.of(), any -> true).pack(STEPS_TO_FIT, Chance.seeded(0));
    }

    private static List<Ship> joined(List<Ship> first, List<Ship> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
