package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Values;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.routes.Routes;
import java.util.List;
import java.util.Objects;

/**
 * The obstacles that marchers plan round: those that stood when the round began. So however many come, go or
 * move in one round, the routes are worked out again once.
 *
 * @param changed whether the world's obstacles have changed since
 */
record FixedObstacles(List<Area> areas, boolean changed) {
    private static final Key<FixedObstacles> KEY = new Key<>("fixed_obstacles", FixedObstacles.class);

    static void beginRound(World<UnitType> world) {
        Values values = world.values();
        FixedObstacles known = values.get(KEY);
        if (known != null && !known.changed) {
            return;
        }
        List<Entity<UnitType>> units = world.entities();
        List<Area> areas = units.stream()
                .filter(unit -> unit.type().isObstacle())
                .map(Entity::area)
                .toList();
        values.set(KEY, new FixedObstacles(areas, false));
        if (known != null) {
            for (int side = 1; side <= UnitType.LARGEST_SIDE; side++) {
                values.set(routesKey(side), null);
            }
            units.forEach(March::planAgain);
        }
    }

    /** Notes that an obstacle has come, gone or moved. */
    static void noteChange(Round round) {
        Values values = round.world().values();
        FixedObstacles known = values.get(KEY);
        if (known != null) {
            values.set(KEY, new FixedObstacles(known.areas, true));
        }
        round.markUnsettled();
    }

    /** Returns the routes that all marchers of one size share. */
    static Routes routes(World<UnitType> world, int side) {
        Key<Routes> key = routesKey(side);
        Routes routes = world.values().get(key);
        if (routes == null) {
            List<Area> areas = Objects.requireNonNull(world.values().get(KEY)).areas;
            routes = new Routes(world.width(), world.height(), areas, side);
            world.values().set(key, routes);
        }
        return routes;
    }

    private static Key<Routes> routesKey(int side) {
        return new Key<>("obstacles_" + side, Routes.class);
    }
}
