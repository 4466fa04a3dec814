package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarView.NeutralUnit;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.CellWarView.Unit;
import dev.cellwar.rules.cellwar.SetUp.StartingUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the things that a view does not show, from the public set-up and the number of turns played: those that
 * nobody can have destroyed yet, and one for each enemy that would have none. Each is no further than it can have got.
 */
final class FoggedUnits {
    private static final int RANDOM_TRIES = 20;

    private final CellWarView view;
    private final List<StartingUnit> starts;
    private final List<Thing> known;
    private final Chance random;
    private final List<Thing> guessed = new ArrayList<>();
    private final Set<Integer> ids = new HashSet<>();
    private final Set<Position> taken = new HashSet<>();
    private Seats owners = Seats.NONE;

    FoggedUnits(CellWarView view, SetUp setUp, List<Thing> known, Chance random) {
        this.view = view;
        this.starts = setUp.units();
        this.known = known;
        this.random = random;
        view.things().forEach(thing -> ids.add(thing.id()));
        known.forEach(this::claim);
    }

    List<Thing> guess() {
        List<Integer> missing = new ArrayList<>();
        for (int id = 1; id <= starts.size(); id++) {
            Seat owner = start(id).owner();
            if (!ids.contains(id) && (owner == null || isEnemy(owner))) {
                missing.add(id);
            }
        }
        // Those that stand still go first, so that no other takes their cells.
        missing.stream()
                .filter(id -> reach(start(id)) == 0 && survives(start(id)))
                .forEachOrdered(this::place);
        missing.stream()
                .filter(id -> reach(start(id)) > 0 && survives(start(id)))
                .forEachOrdered(this::place);
        for (Seat enemy : view.playersLeft().list()) {
            addProducts(enemy);
        }
        random.shuffle(missing);
        for (int id : missing) {
            Seat owner = start(id).owner();
            if (owner != null && !owners.contains(owner)) {
                place(id);
            }
        }
        return guessed;
    }

    /** Returns whether a standard unit of an enemy's, whether it started or was made, can be at a cell by now. */
    boolean canHaveReached(Seat enemy, Position cell) {
        return starts.stream()
                .anyMatch(unit -> unit.owner() == enemy && distance(unit.position(), cell) <= turnsOf(enemy));
    }

    private StartingUnit start(int id) {
        return starts.get(id - 1);
    }

    private boolean isEnemy(Seat owner) {
        return owner.number() != view.playerId() && view.playersLeft().contains(owner);
    }

    private int turnsOf(@Nullable Seat owner) {
        return owner == null
                ? 0
                : view.round() - (owner.number() < view.currentPlayer().number() ? 0 : 1);
    }

    /** How a plug-in's own abilities move a unit is unknown, so such a unit is guessed to have stayed. */
    private int reach(StartingUnit unit) {
        UnitType type = unit.kind().type();
        long steps = (long) turnsOf(unit.owner()) * type.actionsPerTurn();
        return type.abilities().stream().anyMatch(Advance.class::isInstance)
                ? (int) Math.min(steps, Math.max(view.width(), view.height()))
                : 0;
    }

    private boolean survives(StartingUnit unit) {
        // Whoever destroys a unit has seen its cell.
        boolean isUnvisited = view.tile(unit.position()).knowledge() == Tile.Knowledge.FOG;
        return (reach(unit) == 0 && isUnvisited) || isOutOfContact(unit, reach(unit));
    }

    private boolean isOutOfContact(StartingUnit unit, int reach) {
        return starts.stream()
                .filter(other -> other.owner() != null && other.owner() != unit.owner())
                .allMatch(other -> distance(unit.position(), other.position())
                        > reach + (long) view.round() * other.kind().type().actionsPerTurn());
    }

    private void place(int id) {
        StartingUnit unit = start(id);
        Seat owner = unit.owner();
        UnitType type = unit.kind().type();
        Position cell = cellNear(unit.position(), reach(unit), type.footprint());
        if (cell == null) {
            return;
        }
        UnitKind kind = unit.kind();
        if (reach(unit) > 0 && (type.equals(Infantry.TYPE) || type.equals(Fortification.TYPE))) {
            // A unit must act: after one turn it has either stepped or built.
            boolean stayed = turnsOf(owner) == 1 && cell.equals(unit.position());
            kind = stayed ? afterStaying(unit) : UnitKind.fresh(Infantry.TYPE);
        }
        add(owner == null ? new NeutralUnit(id, kind, cell, false) : new OtherUnit(id, owner, kind, cell, false));
    }

    private static UnitKind afterStaying(StartingUnit start) {
        Entity<UnitType> unit = start.kind().spawn(World.open(1, 1), start.owner(), new Position(0, 0));
        Objects.requireNonNull(unit.type().abilityFor(unit, Direction.STAY)).perform(unit, Direction.STAY);
        return new UnitKind(unit.type(), unit.type().levels() == 0 ? 0 : (int) unit.get(UnitType.TURNS_STANDING));
    }

    /** A Factory must make an Infantry each turn, and out of contact none of them has died. */
    private void addProducts(Seat enemy) {
        int turns = turnsOf(enemy);
        long seen = known.stream()
                .filter(thing -> thing instanceof Unit unit && unit.owner() == enemy && unit.id() > starts.size())
                .count();
        int id = starts.size() + 1;
        for (StartingUnit factory : starts) {
            if (factory.owner() != enemy
                    || !isEnemy(enemy)
                    || !factory.kind().type().equals(Factory.TYPE)
                    || !isOutOfContact(factory, turns)) {
                continue;
            }
            for (int age = 1; age <= turns; age++) {
                Position cell = seen-- > 0 ? null : cellNear(factory.position(), age, 1);
                while (ids.contains(id)) {
                    id++;
                }
                if (cell != null) {
                    add(new OtherUnit(id, enemy, UnitKind.fresh(Infantry.TYPE), cell, false));
                }
            }
        }
    }

    private @Nullable Position cellNear(Position centre, int reach, int side) {
        int left = Math.max(0, centre.x() - reach);
        int top = Math.max(0, centre.y() - reach);
        int width = Math.min(view.width() - side, centre.x() + reach) - left + 1;
        int height = Math.min(view.height() - side, centre.y() + reach) - top + 1;
        Predicate<Position> isFree = corner -> Squares.cells(corner, side).stream()
                .noneMatch(cell -> view.tile(cell).isVisible() || taken.contains(cell));
        for (int tries = 0; tries < Math.min(RANDOM_TRIES, width * height); tries++) {
            Position cell = new Position(left + random.below(width), top + random.below(height));
            if (isFree.test(cell)) {
                return cell;
            }
        }
        List<Position> free = new ArrayList<>();
        for (int index = 0; index < width * height; index++) {
            free.add(new Position(left + index % width, top + index / width));
        }
        free.removeIf(isFree.negate());
        return free.isEmpty() ? null : random.pick(free);
    }

    private void add(Thing thing) {
        guessed.add(thing);
        ids.add(thing.id());
        claim(thing);
    }

    private void claim(Thing thing) {
        // Nothing is guessed into sight, so only cells out of it can clash.
        if (!thing.visible() || thing.unitType().type().footprint() > 1) {
            taken.addAll(thing.cells());
        }
        owners = thing instanceof Unit unit ? owners.with(unit.owner()) : owners;
    }

    private static int distance(Position one, Position other) {
        return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y()));
    }
}
