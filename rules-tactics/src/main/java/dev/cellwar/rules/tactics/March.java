package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Values;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.routes.Routes;
import dev.cellwar.rules.tactics.routes.Steps;
import java.util.List;
import java.util.Objects;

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
        Cell end = unit.type().flies() ? Steps.towards(start, goal, steps) : walk(unit, goal);
        if (!end.equals(start)) {
            unit.moveTo(end.x(), end.y());
            actor.round().markActive();
            actor.round().emit(round -> new BattleEvent.UnitMoved(round, actor.id(), end.x(), end.y()));
        }
        if (end.equals(goal)) {
            values.set(ORDER, unit, null);
            actor.round().markActive();
            actor.round().emit(round -> new BattleEvent.MarchEnded(round, actor.id(), end.x(), end.y()));
        }
    }

    private Cell walk(Entity<UnitType> unit, Cell goal) {
        Cell here = position(unit);
        for (int taken = 0; taken < steps && !here.equals(goal); taken++) {
            List<Cell> way = wayAhead(unit, here);
            if (way.isEmpty() || !fits(unit, Steps.towards(here, way.get(0), 1))) {
                break;
            }
            here = Steps.towards(here, way.get(0), 1);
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
                    : routes(unit.world(), unit.type().footprint()).waypoints(here, order.goal());
            values.set(ORDER, unit, new Order(order.goal(), way));
        }
        return way;
    }

    /** Obstacles neither move nor die, so the world keeps the routes for each size of marcher. */
    private static Routes routes(World<UnitType> world, int side) {
        Key<Routes> key = new Key<>("obstacles_" + side, Routes.class);
        Routes routes = world.values().get(key);
        if (routes == null) {
            List<Area> obstacles = world.entities().stream()
                    .filter(entity -> entity.type().isObstacle())
                    .map(Entity::area)
                    .toList();
            routes = new Routes(world.width(), world.height(), obstacles, side);
            world.values().set(key, routes);
        }
        return routes;
    }

    private static boolean fits(Entity<UnitType> unit, Cell corner) {
        World<UnitType> world = unit.world();
        int side = unit.type().footprint();
        for (int cell = 0; cell < side * side; cell++) {
            Entity<UnitType> occupant = world.at(corner.x() + cell % side, corner.y() + cell / side);
            if (occupant != null && !occupant.equals(unit)) {
                return false;
            }
        }
        return true;
    }

    private static Cell position(Entity<UnitType> unit) {
        return new Cell(unit.x(), unit.y());
    }
}
