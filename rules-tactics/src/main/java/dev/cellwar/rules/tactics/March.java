package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Values;
import dev.cellwar.core.world.World;
import java.util.Objects;
import java.util.Optional;

/** Carries out a unit's marching order. */
record March(int steps) implements UnitAbility {
    /**
     * A unit's order, and how far its way is planned.
     *
     * @param waypoint the cell that it heads straight for, or empty if towers leave it no way
     */
    record Order(Cell goal, Optional<Cell> waypoint) {}

    static final Key<Order> ORDER = new Key<>("order", Order.class);

    static void order(Entity<UnitType> unit, Cell goal) {
        unit.world().values().set(ORDER, unit, new Order(goal, Optional.of(position(unit))));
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
        Values values = unit.world().values();
        Cell goal = Objects.requireNonNull(values.get(ORDER, unit)).goal();
        Cell start = position(unit);
        Cell end = unit.type().flies() ? start.towards(goal, steps) : walk(unit, goal);
        if (!end.equals(start)) {
            unit.moveTo(end.x(), end.y());
            actor.round().stir();
            actor.round().tell(round -> new BattleEvent.UnitMoved(round, actor.id(), end.x(), end.y()));
        }
        if (end.equals(goal)) {
            values.set(ORDER, unit, null);
            actor.round().stir();
            actor.round().tell(round -> new BattleEvent.MarchEnded(round, actor.id(), end.x(), end.y()));
        }
    }

    private Cell walk(Entity<UnitType> unit, Cell goal) {
        Cell here = position(unit);
        for (int taken = 0; taken < steps && !here.equals(goal); taken++) {
            Optional<Cell> waypoint = waypoint(unit, here);
            Cell next = here.towards(waypoint.orElse(here), 1);
            if (waypoint.isEmpty() || !fits(unit, next)) {
                break;
            }
            here = next;
        }
        return here;
    }

    private static Optional<Cell> waypoint(Entity<UnitType> unit, Cell here) {
        Values values = unit.world().values();
        Order order = Objects.requireNonNull(values.get(ORDER, unit));
        if (order.waypoint().filter(here::equals).isPresent()) {
            Obstacles obstacles = Obstacles.of(unit.world(), unit.type().footprint());
            order = new Order(order.goal(), Routes.waypoint(obstacles, here, order.goal()));
            values.set(ORDER, unit, order);
        }
        return order.waypoint();
    }

    private static boolean fits(Entity<UnitType> unit, Cell corner) {
        World<UnitType> world = unit.world();
        int side = unit.type().footprint();
        for (int cell = 0; cell < side * side; cell++) {
            Entity<UnitType> taker = world.at(corner.x() + cell % side, corner.y() + cell / side);
            if (taker != null && !taker.equals(unit)) {
                return false;
            }
        }
        return true;
    }

    private static Cell position(Entity<UnitType> unit) {
        return new Cell(unit.x(), unit.y());
    }
}
