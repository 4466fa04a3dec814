package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.scenario.ScenarioParser;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A unit that is yet to be {@linkplain Unit#spawn spawned}: what it is, and where it goes. It is immutable. Unless
 * it is given a place, it goes on the first free cell beside its maker, clockwise from north.
 */
public final class Spawn {
    /** @param corpse the dead unit that it uses up */
    private record Origin(
            @Nullable UnitPlugin plugin,
            UnitType type,
            @Nullable Unit corpse) {}

    private record Place(Cell cell, boolean orBeside) {}

    private final Origin origin;
    private final Map<Attribute, Long> fields;
    private final @Nullable Place place;
    private final Consumer<Unit> then;

    private Spawn(Origin origin, Map<Attribute, Long> fields, @Nullable Place place, Consumer<Unit> then) {
        this.origin = origin;
        this.fields = fields;
        this.place = place;
        this.then = then;
    }

    /** Begins a unit of a type that the maker's card {@linkplain UnitType#spawns names}, with every field 0. */
    public static Spawn of(UnitPlugin plugin) {
        return new Spawn(new Origin(plugin, Plugins.typeOf(plugin), null), Map.of(), null, unit -> {});
    }

    /** Begins a unit of another's type, with the base values of its fields and the hit points that it began with. */
    public static Spawn like(Unit model) {
        return new Spawn(new Origin(null, model.type(), null), fieldsOf(model), null, unit -> {});
    }

    /** Begins a unit {@linkplain #like like} a dead one, on its cell. It uses the body up, so only one can succeed. */
    public static Spawn raising(Unit dead) {
        return new Spawn(
                new Origin(null, dead.type(), dead), fieldsOf(dead), new Place(dead.cell(), false), unit -> {});
    }

    /** Sets a field, to a number from 0 to 4294967295. */
    public Spawn with(Attribute field, long value) {
        if (!origin.type.fields().contains(field)) {
            throw new IllegalArgumentException(
                    "a " + origin.type + " has no " + field.name() + ": " + origin.type.usage());
        }
        BadInputException.requireRange(field.name(), value, field.equals(HP) ? 1 : 0, ScenarioParser.LARGEST_NUMBER);
        Map<Attribute, Long> changed = new HashMap<>(fields);
        changed.put(field, value);
        return new Spawn(origin, changed, place, then);
    }

    /** Puts it on one cell, or nowhere. */
    public Spawn at(Cell cell) {
        return new Spawn(origin, fields, new Place(cell, false), then);
    }

    /** Puts it on a cell if that is free, and otherwise on the first free one beside it. */
    public Spawn atOrBeside(Cell cell) {
        return new Spawn(origin, fields, new Place(cell, true), then);
    }

    /** Does something with the new unit, if it is spawned. That is a reaction of its maker. */
    public Spawn then(Consumer<Unit> action) {
        return new Spawn(origin, fields, place, then.andThen(action));
    }

    /** Returns its type, as the one card that the battle has for it. */
    UnitType typeIn(Round round) {
        return origin.plugin == null
                ? origin.type
                : round.scenario().spawnable().card(round.author(), origin.plugin, origin.type);
    }

    Map<Attribute, Long> fields() {
        return fields;
    }

    @Nullable
    Unit corpse() {
        return origin.corpse;
    }

    Consumer<Unit> followUp() {
        return then;
    }

    /** Returns where its top left cell would go now, if there is room for it. */
    Optional<Cell> findCell(Entity<UnitType> maker) {
        World<UnitType> world = maker.world();
        int side = origin.type.footprint();
        if (origin.corpse != null && !world.fallen().liesHere(origin.corpse.entity())) {
            return Optional.empty();
        }
        if (place != null && Placement.hasRoom(world, null, place.cell, place.orBeside ? Math.max(1, side) : side)) {
            return Optional.of(place.cell);
        }
        if (place != null && !place.orBeside) {
            return Optional.empty();
        }
        Area centre = place == null ? maker.area() : place.cell.area();
        return Placement.freeCellsBeside(world, centre, Math.max(1, side)).findFirst();
    }

    private static Map<Attribute, Long> fieldsOf(Unit model) {
        Map<Attribute, Long> fields = new HashMap<>();
        model.type().fields().forEach(field -> fields.put(field, model.base(field)));
        fields.put(HP, model.startingHp());
        return fields;
    }
}
