package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Sighting;
import dev.cellwar.core.world.World;
import java.util.Objects;

/** Units entering a running battle, changing their type, and dying. */
final class Population {
    // Spawning stops at this many living units, and so many more for each that the scenario places.
    private static final int CAP = 10_000;
    private static final int CAP_PER_PLACED_UNIT = 10;

    private static final Key<Long> HIGHEST_ID = new Key<>("highest_id", Long.class);
    static final Key<Long> MAKER_ID = new Key<>("maker_id", Long.class);
    static final Key<Boolean> RAISED = new Key<>("raised", Boolean.class);

    private Population() {}

    /** Asks for a unit to be spawned with the next wave. What is wrong with the request is found now. */
    static void askToSpawn(Unit maker, Spawn spawn) {
        Round round = maker.round();
        if (round.acceptsRequests()) {
            UnitType type = spawn.typeIn(round);
            if (!spawn.fields().containsKey(HP)) {
                throw new IllegalArgumentException("a spawned " + type + " needs its hp");
            }
            UnitType author = Objects.requireNonNullElse(round.author(), maker.type());
            round.waves()
                    .ask(() -> spawn.findCell(maker.entity()).ifPresent(cell -> {
                        Unit unit = spawn(maker, spawn, type, cell);
                        round.waves()
                                .later(
                                        maker.entity(),
                                        author,
                                        author,
                                        () -> spawn.followUp().accept(unit));
                    }));
        }
    }

    /** Puts a unit where it has room, and logs it. */
    static Entity<UnitType> enter(Round round, UnitType type, long id, Cell cell, long[] values) {
        World<UnitType> world = round.world();
        world.values().set(HIGHEST_ID, Math.max(id, highestId(round)));
        Entity<UnitType> unit = Placement.place(world, type, id, cell, values);
        round.refreshFeatures();
        if (type.isObstacle()) {
            FixedObstacles.noteChange(round);
        }
        round.markActive();
        round.emit(number -> new BattleEvent.UnitSpawned(number, id, type.id(), cell.x(), cell.y()));
        return unit;
    }

    static void kill(Unit unit) {
        Round round = unit.round();
        if (round.traits().mayHaveAny(unit.entity())) {
            round.waves().react(unit.entity(), trait -> trait.onDeath(unit));
        }
        round.world().fallen().add(unit.entity());
        if (unit.type().isObstacle()) {
            FixedObstacles.noteChange(round);
        }
        round.emit(number -> new BattleEvent.UnitDied(number, unit.id()));
    }

    static void transform(Unit unit, Spawn form) {
        Entity<UnitType> entity = unit.entity();
        UnitType type = form.typeIn(unit.round());
        if (type.footprint() != entity.type().footprint()) {
            throw new IllegalArgumentException(unit + " cannot become " + type
                    + ", which takes another number of cells (a flier takes none); use die() and spawn()");
        }
        Sighting<UnitType> before = entity.sighting();
        entity.become(type);
        for (Attribute attribute : type.attributes()) {
            Long given = attribute.equals(HP) ? null : form.fields().get(attribute);
            if (given != null) {
                entity.set(attribute, given);
            } else if (before.type().attributes().contains(attribute)) {
                entity.set(attribute, before.get(attribute));
            }
        }
        Placement.noteCard(entity);
        unit.round().refreshFeatures();
        if (type.isObstacle() != before.type().isObstacle()) {
            FixedObstacles.noteChange(unit.round());
        }
        unit.round().markUnsettled();
    }

    private static Unit spawn(Unit maker, Spawn spawn, UnitType type, Cell cell) {
        Round round = maker.round();
        World<UnitType> world = round.world();
        long cap = CAP + (long) CAP_PER_PLACED_UNIT * round.scenario().unitCount();
        if (round.living() >= cap) {
            throw new BattleLimitException(
                    round.number(),
                    "runaway spawning: " + maker + " makes another " + type + " when " + cap
                            + " units are alive, which is this scenario's limit");
        }
        long[] values = type.fields().stream()
                .mapToLong(field -> spawn.fields().getOrDefault(field, 0L))
                .toArray();
        long id = highestId(round) + 1;
        while (round.scenario().held().reservesId(id)) {
            id++;
        }
        Entity<UnitType> unit = enter(round, type, id, cell, values);
        Side.of(maker.entity()).enlist(unit);
        round.refreshFeatures();
        world.values().set(MAKER_ID, unit, maker.id());
        Unit corpse = spawn.corpse();
        if (corpse != null) {
            world.fallen().clearAway(corpse.entity());
            world.values().set(RAISED, unit, true);
        }
        return round.unit(unit);
    }

    private static long highestId(Round round) {
        return Objects.requireNonNullElse(
                round.world().values().get(HIGHEST_ID), round.scenario().highestId());
    }
}
