package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.scenario.ScenarioParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A scenario that is being read, as a {@link CommandPlugin} sees it. Numbers are from 0 to 4294967295. A call that
 * breaks a rule throws a {@link BadInputException}. Do not keep it past the call.
 */
public final class Setup {
    /** @param entity the unit in the starting world, or null if it is held back */
    private record Placed(UnitType type, @Nullable Entity<UnitType> entity) {}

    private final World<UnitType> world;
    private final Map<Long, Placed> units = new HashMap<>();
    private final Map<String, UnitType> types = new TreeMap<>();
    private final List<Record> events = new ArrayList<>();
    private final Set<Long> teams = new HashSet<>();
    private final HeldCommands held = new HeldCommands();
    private long highestId = -1;
    /** The round at whose end the present command runs. */
    private long due;

    private String command = "";
    private int line;

    Setup(long width, long height) {
        world = World.open(requireNumber("width", width), requireNumber("height", height));
        events.add(new BattleEvent.MapCreated(0, width, height));
    }

    /** Places a unit, as its {@code SPAWN_} command does, with its fields by attribute. */
    public void spawn(UnitPlugin unit, long id, long x, long y, Map<Attribute, ? extends Number> fields) {
        UnitType type = Plugins.typeOf(unit);
        spawn(type, requireNumber("id", id), x, y, valuesInOrder(type, id, fields));
    }

    /** Sends a unit to a cell, as {@code MARCH} does. */
    public void march(long id, long targetX, long targetY) {
        Placed unit = require(id);
        if (!unit.type.marches()) {
            throw new BadInputException(command + " names unit " + id + ", a " + unit.type + ", which never moves");
        }
        Cell goal = new Cell(targetX, targetY);
        if (!world.contains(targetX, targetY)) {
            throw new BadInputException(command + " sends unit " + id + " to " + show(goal) + ", " + outsideTheMap());
        }
        if (due == 0 && unit.entity != null) {
            March.order(unit.entity, goal);
            events.add(new BattleEvent.MarchStarted(0, id, unit.entity.x(), unit.entity.y(), targetX, targetY));
        } else {
            order(id, marcher -> March.begin(marcher, goal));
        }
    }

    /** Puts a unit in a team, as {@code TEAM} does. */
    public void team(long id, long team) {
        Placed unit = require(id);
        Side side = Side.team(requireNumber("team", team));
        teams.add(team);
        if (due == 0 && unit.entity != null) {
            side.enlist(unit.entity);
        } else {
            order(id, member -> {
                side.enlist(member.entity());
                member.round().refreshFeatures();
            });
        }
    }

    /**
     * Does anything to a unit that a unit's own code could, once the command's time has come, unless it has died by
     * then. An order that is not held back runs at the end of the set-up. It cannot use {@link Spawn#of}.
     */
    public void order(long id, Consumer<Unit> order) {
        Entity<UnitType> placed = require(id).entity;
        int knownId = placed == null ? 0 : placed.id();
        String plugin = "command " + command;
        held.add(due, round -> {
            Unit unit = round.unit(
                    knownId > 0
                            ? knownId
                            : Objects.requireNonNull(round.world().values().get(entityIdKey(id))));
            if (unit.isAlive()) {
                round.runFor(unit.entity(), null, plugin, () -> order.accept(unit));
            }
        });
    }

    /** Holds all later commands back for some more rounds. They run at the end of the last of those rounds. */
    public void holdBack(long rounds) {
        due += requireNumber("rounds", rounds);
    }

    /** Names the command that the following calls belong to, for errors. */
    void beginCommand(String name, int lineNumber) {
        command = name;
        line = lineNumber;
    }

    void spawn(UnitType card, long id, long x, long y, long[] values) {
        // Units of one name share one card, however they were named.
        UnitType type = types.getOrDefault(card.id(), card);
        if (units.containsKey(id)) {
            throw new BadInputException(command + " repeats the id " + id + "; each unit needs its own");
        }
        if (values[type.fields().indexOf(HP)] == 0) {
            throw new BadInputException(command + " gives unit " + id + " 0 hp; it needs at least 1");
        }
        Cell cell = new Cell(x, y);
        requireOnMap(type, id, cell);
        units.put(id, new Placed(type, due == 0 ? place(type, id, cell, values) : placeLater(type, id, cell, values)));
        types.put(type.id(), type);
    }

    Scenario toScenario(String text, Scenario.Needs needs, List<Scenario.Problem> warnings) {
        Scenario.Start start = new Scenario.Start(
                world.copy(),
                List.copyOf(events),
                held.copy(),
                List.copyOf(types.values()),
                new Survival(List.copyOf(units.keySet()), List.copyOf(teams)),
                highestId);
        return new Scenario(start, text, needs, List.copyOf(warnings));
    }

    static long[] valuesInOrder(UnitType type, long id, Map<Attribute, ? extends Number> fields) {
        long[] values = new long[type.fields().size()];
        fields.forEach((attribute, value) -> {
            if (!type.fields().contains(attribute)) {
                throw new BadInputException("a " + type + " has no " + attribute.name() + ": " + type.usage());
            }
            if (value.doubleValue() != (double) value.longValue()) {
                throw new BadInputException(attribute.name() + " must be a whole number, not " + value);
            }
            values[type.fields().indexOf(attribute)] = requireNumber(attribute.name(), value.longValue());
        });
        for (Attribute field : type.fields().subList(0, type.requiredFields())) {
            if (!fields.containsKey(field)) {
                throw new BadInputException("unit " + id + " lacks its " + field.name() + ": " + type.usage());
            }
        }
        return values;
    }

    static long requireNumber(String name, long value) {
        BadInputException.requireRange(name, value, 0, ScenarioParser.LARGEST_NUMBER);
        return value;
    }

    private Entity<UnitType> place(UnitType type, long id, Cell cell, long[] values) {
        Optional<String> obstacle = Placement.whoIsInTheWay(world, cell, type.footprint());
        if (obstacle.isPresent()) {
            throw new BadInputException(puts(id, cell) + obstacle.get());
        }
        highestId = Math.max(highestId, id);
        events.add(new BattleEvent.UnitSpawned(0, id, type.id(), cell.x(), cell.y()));
        return Placement.place(world, type, id, cell, values);
    }

    private @Nullable Entity<UnitType> placeLater(UnitType type, long id, Cell cell, long[] values) {
        String puts = puts(id, cell);
        int ownLine = line;
        held.reserveId(id);
        held.add(due, round -> {
            Placement.whoIsInTheWay(round.world(), cell, type.footprint()).ifPresent(obstacle -> {
                throw new ScenarioException(ownLine, puts + obstacle + " after round " + round.number());
            });
            Entity<UnitType> unit = Population.enter(round, type, id, cell, values);
            round.world().values().set(entityIdKey(id), unit.id());
        });
        return null;
    }

    private static Key<Integer> entityIdKey(long id) {
        return new Key<>("held_unit_" + id, Integer.class);
    }

    private Placed require(long id) {
        Placed unit = units.get(id);
        if (unit == null) {
            throw new BadInputException(command + " names unit " + id + ", which has not been spawned");
        }
        return unit;
    }

    private void requireOnMap(UnitType type, long id, Cell cell) {
        int side = type.footprint();
        if (!world.contains(cell.x(), cell.y())) {
            throw new BadInputException(puts(id, cell) + outsideTheMap());
        }
        if (cell.x() + side > world.width() || cell.y() + side > world.height()) {
            throw new BadInputException(
                    puts(id, cell) + "where its " + side + "x" + side + " cells reach " + outsideTheMap());
        }
    }

    private String puts(long id, Cell cell) {
        return command + " puts unit " + id + " at " + show(cell) + ", ";
    }

    private String outsideTheMap() {
        return "outside the " + world.width() + "x" + world.height() + " map";
    }

    private static String show(Cell cell) {
        return "(" + cell.x() + ", " + cell.y() + ")";
    }
}
