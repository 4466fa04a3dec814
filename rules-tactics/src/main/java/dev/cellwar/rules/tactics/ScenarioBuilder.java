package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.scenario.ScenarioParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Builds a {@link Scenario} command by command. Numbers are from 0 to 4294967295. A command that breaks
 * a rule throws a {@link BadInputException} and changes nothing.
 */
public final class ScenarioBuilder {
    private final World<UnitType> world;
    private final Map<Long, Entity<UnitType>> units = new HashMap<>();
    private final Map<String, UnitType> types = new TreeMap<>();
    private final List<Record> events = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    ScenarioBuilder(long width, long height) {
        world = World.open(requireNumber("width", width), requireNumber("height", height));
        events.add(new BattleEvent.MapCreated(0, width, height));
        text.append("CREATE_MAP ").append(width).append(' ').append(height).append('\n');
    }

    /** Places a unit, with its fields by attribute, as in {@code Map.of(HP, 10, STRENGTH, 2)}. */
    public ScenarioBuilder spawn(UnitPlugin unit, long id, long x, long y, Map<Attribute, ? extends Number> fields) {
        UnitType type = InstalledUnits.typeOf(unit);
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
        // Units of one name share one card, as they do when they are read from text.
        spawn(types.getOrDefault(type.id(), type), requireNumber("id", id), x, y, values);
        return this;
    }

    /** Sends a unit that has been placed to a cell, in place of any earlier order. */
    public ScenarioBuilder march(long id, long targetX, long targetY) {
        Entity<UnitType> unit = units.get(id);
        if (unit == null) {
            throw new BadInputException("MARCH names unit " + id + ", which has not been spawned");
        }
        if (!unit.type().marches()) {
            throw new BadInputException("MARCH names unit " + id + ", a " + unit.type() + ", which never moves");
        }
        if (!world.contains(targetX, targetY)) {
            throw new BadInputException(
                    "MARCH sends unit " + id + " to " + cell(targetX, targetY) + ", " + outsideTheMap());
        }
        March.order(unit, new Cell(targetX, targetY));
        events.add(new BattleEvent.MarchStarted(0, id, unit.x(), unit.y(), targetX, targetY));
        appendCommand("MARCH", id, targetX, targetY);
        return this;
    }

    /** Returns the scenario so far. */
    public Scenario build() {
        return build(List.of());
    }

    Scenario build(List<Scenario.Problem> warnings) {
        return new Scenario(
                world.copy(), List.copyOf(events), text.toString(), List.copyOf(types.keySet()), List.copyOf(warnings));
    }

    void spawn(UnitType type, long id, long x, long y, long[] values) {
        if (units.containsKey(id)) {
            throw new BadInputException(type.command() + " repeats the id " + id + "; each unit needs its own");
        }
        long hp = values[type.fields().indexOf(Attributes.HP)];
        if (hp == 0) {
            throw new BadInputException(type.command() + " gives unit " + id + " 0 hp; it needs at least 1");
        }
        requireRoom(type, id, x, y);
        Entity<UnitType> unit = world.spawn(type, null, x, y);
        for (int i = 0; i < values.length; i++) {
            unit.set(type.fields().get(i), values[i]);
        }
        unit.set(Attributes.ID, id);
        unit.set(Attributes.STARTING_HP, hp);
        units.put(id, unit);
        types.put(type.id(), type);
        events.add(new BattleEvent.UnitSpawned(0, id, type.id(), x, y));
        appendCommand(type.command(), id, x, y, values);
    }

    private void requireRoom(UnitType type, long id, long x, long y) {
        int side = type.footprint();
        if (!world.contains(x, y)) {
            throw misplaced(type, id, x, y, outsideTheMap());
        }
        if (x + side > world.width() || y + side > world.height()) {
            throw misplaced(type, id, x, y, "where its " + side + "x" + side + " cells reach " + outsideTheMap());
        }
        for (int cell = 0; cell < side * side; cell++) {
            Entity<UnitType> occupant = world.at(x + cell % side, y + cell / side);
            if (occupant != null) {
                String taken = side == 1 ? "which" : "but " + cell(x + cell % side, y + cell / side);
                throw misplaced(type, id, x, y, taken + " is taken by unit " + occupant.get(Attributes.ID));
            }
        }
    }

    private void appendCommand(String command, long id, long x, long y, long... values) {
        text.append(command)
                .append(' ')
                .append(id)
                .append(' ')
                .append(x)
                .append(' ')
                .append(y);
        for (long value : values) {
            text.append(' ').append(value);
        }
        text.append('\n');
    }

    private String outsideTheMap() {
        return "outside the " + world.width() + "x" + world.height() + " map";
    }

    private static BadInputException misplaced(UnitType type, long id, long x, long y, String why) {
        return new BadInputException(type.command() + " puts unit " + id + " at " + cell(x, y) + ", " + why);
    }

    private static String cell(long x, long y) {
        return "(" + x + ", " + y + ")";
    }

    private static long requireNumber(String name, long value) {
        BadInputException.requireRange(name, value, 0, ScenarioParser.LARGEST_NUMBER);
        return value;
    }
}
