package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.EntityType;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A unit's rule card. It is immutable: each method that sets something returns a new card. */
public final class UnitType implements EntityType {
    private static final int LARGEST_SIDE = 16;

    private record Body(int side, boolean flies, boolean invulnerable, List<Trait> traits) {}

    private final String name;
    private final List<Attribute> required;
    private final List<Attribute> fields;
    private final List<Attribute> attributes;
    private final List<Action> actions;
    private final List<LastingEffect> effects;
    private final Body body;

    private UnitType(String name, List<Attribute> required, List<Attribute> optional, List<Action> actions, Body body) {
        this.name = name;
        this.required = required;
        this.actions = actions;
        this.body = body;
        fields = Stream.concat(required.stream(), optional.stream()).toList();
        attributes = Stream.concat(fields.stream(), Stream.of(Attributes.ID, Attributes.STARTING_HP))
                .toList();
        effects = abilities().stream()
                .flatMap(ability -> ability.effects().stream())
                .toList();
    }

    /** Begins the card of a unit that takes one cell, has hit points and does nothing. */
    public static UnitType named(String name) {
        return new UnitType(
                requireName("unit", name),
                List.of(Attributes.HP),
                List.of(),
                List.of(),
                new Body(1, false, false, List.of()));
    }

    /** Sets the fields that follow id, x and y in its {@code SPAWN_} command. One of them is {@link Attributes#HP}. */
    public UnitType fields(Attribute first, Attribute... more) {
        List<Attribute> all = Stream.concat(Stream.of(first), Stream.of(more)).toList();
        if (!all.contains(Attributes.HP)) {
            throw new IllegalArgumentException("the fields of a " + name + " must include hp");
        }
        return new UnitType(name, all, optional(), actions, body).checkFields();
    }

    /** Returns the fields of its {@code SPAWN_} command after id, x and y, the optional ones last. */
    public List<Attribute> fields() {
        return fields;
    }

    /** Sets the last fields of its {@code SPAWN_} command, which are 0 if they are left out. */
    public UnitType optionalFields(Attribute... optional) {
        return new UnitType(name, required, List.of(optional), actions, body).checkFields();
    }

    /** Sets what it does on its turn: the first of these actions that is possible. */
    public UnitType actions(Action... actions) {
        Stream.of(actions).flatMap(Action::abilities).forEach(ability -> requireName("ability", ability.id()));
        return new UnitType(name, required, optional(), List.of(actions), body);
    }

    /** Makes it cover a square of cells from its position, with a side of at most 16. */
    public UnitType size(int side) {
        if (side < 1 || side > LARGEST_SIDE) {
            throw new IllegalArgumentException("a unit's size is from 1 to " + LARGEST_SIDE + ", not " + side);
        }
        return with(new Body(side, body.flies, body.invulnerable, body.traits));
    }

    /** Makes it take no cell: it shares any, moves over anything, is nobody's neighbour and stands on nothing. */
    public UnitType flying() {
        return with(new Body(body.side, true, body.invulnerable, body.traits));
    }

    /** Makes it never a target and never hurt. If it neither flies nor marches, others plan their way round it. */
    public UnitType invulnerable() {
        return with(new Body(body.side, body.flies, true, body.traits));
    }

    /** Adds a standing rule. Traits apply in the order in which they are added. */
    public UnitType trait(Trait trait) {
        List<Trait> all = Stream.concat(body.traits.stream(), Stream.of(trait)).toList();
        return with(new Body(body.side, body.flies, body.invulnerable, all));
    }

    /** Returns its command with its fields, such as {@code SPAWN_RAVEN id x y hp strength}. */
    public String usage() {
        String optional = optional().isEmpty() ? "" : " [" + names(optional()) + "]";
        return command() + " id x y " + names(required) + optional;
    }

    @Override
    public String id() {
        return name;
    }

    /** Returns its fields, and what the mechanics keep with every unit. */
    @Override
    public List<Attribute> attributes() {
        return attributes;
    }

    @Override
    public List<UnitAbility> abilities() {
        return actions.stream().flatMap(Action::abilities).toList();
    }

    @Override
    public List<LastingEffect> effects() {
        return effects;
    }

    @Override
    public int footprint() {
        return body.flies ? 0 : body.side;
    }

    @Override
    public String toString() {
        return name;
    }

    String command() {
        return "SPAWN_" + name.toUpperCase(Locale.ROOT);
    }

    int requiredFields() {
        return required.size();
    }

    List<Action> actionsInOrder() {
        return actions;
    }

    List<Trait> traits() {
        return body.traits;
    }

    boolean flies() {
        return body.flies;
    }

    boolean isInvulnerable() {
        return body.invulnerable;
    }

    boolean marches() {
        return actions.stream().anyMatch(Action::isMarch);
    }

    boolean isObstacle() {
        return body.invulnerable && !body.flies && !marches();
    }

    Range targetedAt(Tag kind, Range usual) {
        Range range = body.invulnerable ? Range.NONE : usual;
        for (int i = 0; i < body.traits.size() && !range.isEmpty(); i++) {
            range = body.traits.get(i).targetedAt(kind, range);
        }
        return range;
    }

    private UnitType with(Body changed) {
        if (changed.flies && changed.side > 1) {
            throw new IllegalArgumentException("a flying " + name + " is over one cell, and has no size");
        }
        return new UnitType(name, required, optional(), actions, changed);
    }

    private List<Attribute> optional() {
        return fields.subList(required.size(), fields.size());
    }

    private UnitType checkFields() {
        Set<String> taken = new HashSet<>(Set.of("x", "y"));
        for (Attribute attribute : attributes) {
            if (!taken.add(requireName("field", attribute.name()))) {
                throw new IllegalArgumentException("a " + name + " already has a field " + attribute.name());
            }
        }
        return this;
    }

    private static String names(List<Attribute> attributes) {
        return attributes.stream().map(Attribute::name).collect(Collectors.joining(" "));
    }

    /** Names go into scenarios and the log, where a space or a line break would be misread. */
    private static String requireName(String kind, String name) {
        if (!name.matches("[a-z][a-z0-9_]*")) {
            throw new IllegalArgumentException(
                    "the " + kind + " name '" + name + "' must be lower-case letters, digits and underscores");
        }
        return name;
    }
}
