package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Values;
import dev.cellwar.rules.tactics.routes.Steps;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Carries out a unit's marching order. */
record March(int steps) implements UnitAbility {
    /**
     * A unit's order.
     *
     * @param way the cells to head straight for in turn, or none if obstacles leave no way; until the way
     *     is planned, only the unit's own cell
     */
    record Order(Cell goal, List<Cell> way) {}

    static final Key<Order> ORDER = new Key<>("order", Order.class);

    static void order(Entity<UnitType> unit, Cell goal) {
        unit.world().values().set(ORDER, unit, new Order(goal, List.of(position(unit))));
    }

    /** Gives a living unit that can march an order in a running battle. */
    static void begin(Unit unit, Cell goal) {
        if (unit.isAlive() && unit.type().marches()) {
            Cell start = unit.cell();
            order(unit.entity(), goal);
            unit.round().markUnsettled();
            unit.round()
                    .emit(round ->
                            new BattleEvent.MarchStarted(round, unit.id(), start.x(), start.y(), goal.x(), goal.y()));
        }
    }

    static void end(Unit unit) {
        Cell end = unit.cell();
        unit.round().world().values().set(ORDER, unit.entity(), null);
        unit.round().markActive();
        unit.round().emit(round -> new BattleEvent.MarchEnded(round, unit.id(), end.x(), end.y()));
    }

    static Optional<Cell> goalOf(Entity<UnitType> unit) {
        return Optional.ofNullable(unit.world().values().get(ORDER, unit)).map(Order::goal);
    }

    /** Drops the planned way of a unit that has left it. */
    static void planAgain(Entity<UnitType> unit) {
        goalOf(unit).ifPresent(goal -> order(unit, goal));
    }

    @Override
    public String id() {
        return "march";
    }

    @Override
    public boolean applies(Unit actor) {
        return actor.entity().world().values().get(ORDER, actor.entity()) != null;
    }

    @Override
    public void perform(Unit actor, Unit itself) {
        Entity<UnitType> unit = actor.entity();
        Cell goal =
                Objects.requireNonNull(unit.world().values().get(ORDER, unit)).goal();
        Cell start = position(unit);
        Cell end = unit.type().flies() ? fly(actor, goal) : walk(actor, goal);
        if (!end.equals(start)) {
            Movement.move(actor, end);
        }
        if (end.equals(goal)) {
            end(actor);
        }
    }

    private Cell fly(Unit unit, Cell goal) {
        Cell end = Steps.towards(unit.cell(), goal, steps);
        return Movement.isAllowed(unit, end) ? end : unit.cell();
    }

    private Cell walk(Unit unit, Cell goal) {
        Cell here = unit.cell();
        for (int taken = 0; taken < steps && !here.equals(goal); taken++) {
            List<Cell> way = wayAhead(unit.entity(), here);
            if (way.isEmpty() || !Movement.isAllowed(unit, here.towards(way.get(0)))) {
                break;
            }
            here = here.towards(way.get(0));
        }
        return here;
    }

    private static List<Cell> wayAhead(Entity<UnitType> unit, Cell here) {
        Values values = unit.world().values();
        Order order = Objects.requireNonNull(values.get(ORDER, unit));
        List<Cell> way = order.way();
        if (!way.isEmpty() && way.get(0).equals(here)) {
            way = way.size() > 1
                    ? way.subList(1, way.size())
                    : FixedObstacles.routes(unit.world(), unit.type().footprint())
                            .waypoints(here, order.goal());
            values.set(ORDER, unit, new Order(order.goal(), way));
        }
        return way;
    }

    private static Cell position(Entity<UnitType> unit) {
        return new Cell(unit.x(), unit.y());
    }
}
