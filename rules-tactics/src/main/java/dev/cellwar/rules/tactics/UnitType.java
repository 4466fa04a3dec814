package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.EntityType;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A unit's rule card. It is immutable: each method that sets something returns a new card. */
public final class UnitType implements EntityType {
    static final int LARGEST_SIDE = 16;

    /** What has been written on a card. Each new card has a copy, which is changed only while that card is made. */
    private static final class Parts {
        List<Attribute> required = List.of(Attributes.HP);
        List<Attribute> optional = List.of();
        List<Attribute> counters = List.of();
        List<Action> actions = List.of();
        List<Trait> traits = List.of();
        List<Aura> auras = List.of();
        List<LastingEffect> caused = List.of();
        List<UnitPlugin> spawnable = List.of();
        int side = 1;
        boolean flies;
        boolean invulnerable;
        boolean blocksShots;

        Parts copy() {
            Parts copy = new Parts();
            copy.required = required;
            copy.optional = optional;
            copy.counters = counters;
            copy.actions = actions;
            copy.traits = traits;
            copy.auras = auras;
            copy.caused = caused;
            copy.spawnable = spawnable;
            copy.side = side;
            copy.flies = flies;
            copy.invulnerable = invulnerable;
            copy.blocksShots = blocksShots;
            return copy;
        }
    }

    private final String name;
    private final Parts parts;
    // These follow from the parts.
    private final List<Attribute> fields;
    private final List<Attribute> attributes;
    private final List<LastingEffect> effects;
    private final List<Trait> hookedTraits;
    private final String command;
    private final Key<Long> auraReachKey;
    private final boolean marches;
    private final boolean hasTurnsField;

    private UnitType(String name, Parts parts) {
        this.name = name;
        this.parts = parts;
        fields = joined(parts.required, parts.optional);
        attributes = joined(joined(fields, parts.counters), List.of(Attributes.ID, Attributes.STARTING_HP));
        effects = joined(
                abilities().stream()
                        .flatMap(ability -> ability.effects().stream())
                        .toList(),
                parts.caused);
        hookedTraits = parts.traits.stream()
                .filter(trait -> !(trait instanceof ReachTrait))
                .toList();
        command = "SPAWN_" + name.toUpperCase(Locale.ROOT);
        auraReachKey = new Key<>("aura_reach_" + name, Long.class);
        marches = parts.actions.stream().anyMatch(Action::isMarch);
        hasTurnsField = attributes.contains(Attributes.TURNS);
    }

    /** Begins the card of a unit that takes one cell, has hit points and does nothing. */
    public static UnitType named(String name) {
        return new UnitType(requireName("unit", name), new Parts());
    }

    /** Sets the fields that follow id, x and y in its {@code SPAWN_} command. One of them is {@link Attributes#HP}. */
    public UnitType fields(Attribute first, Attribute... more) {
        List<Attribute> all = joined(List.of(first), List.of(more));
        if (!all.contains(Attributes.HP)) {
            throw new IllegalArgumentException("the fields of a " + name + " must include hp");
        }
        return with(card -> card.required = all).checkFields();
    }

    /** Returns the fields of its {@code SPAWN_} command after id, x and y, the optional ones last. */
    public List<Attribute> fields() {
        return fields;
    }

    /** Sets the last fields of its {@code SPAWN_} command, which are 0 if they are left out. */
    public UnitType optionalFields(Attribute... optional) {
        return with(card -> card.optional = List.of(optional)).checkFields();
    }

    /** Adds an attribute that no command gives: it begins at 0, and the unit {@linkplain Unit#set sets} it. */
    public UnitType counter(Attribute counter) {
        return with(card -> card.counters = joined(card.counters, List.of(counter)))
                .checkFields();
    }

    /** Sets what it does on its turn: the first of these actions that is possible. */
    public UnitType actions(Action... actions) {
        Stream.of(actions).flatMap(Action::abilities).forEach(ability -> requireName("ability", ability.id()));
        return with(card -> card.actions = List.of(actions));
    }

    /** Makes it cover a square of cells from its position, with a side of at most 16. */
    public UnitType size(int side) {
        if (side < 1 || side > LARGEST_SIDE) {
            throw new IllegalArgumentException("a unit's size is from 1 to " + LARGEST_SIDE + ", not " + side);
        }
        return with(card -> card.side = side);
    }

    /** Makes it take no cell: it shares any, moves over anything, is nobody's neighbour and stands on nothing. */
    public UnitType flying() {
        return with(card -> card.flies = true);
    }

    /** Makes it never a target and never hurt. If it neither flies nor marches, others plan their way round it. */
    public UnitType invulnerable() {
        return with(card -> card.invulnerable = true);
    }

    /** Makes it stop a shot at another unit whose line, from centre to centre, crosses the inside of its cells. */
    public UnitType blockingShots() {
        return with(card -> card.blocksShots = true);
    }

    /** Adds a standing rule. Traits apply in the order in which they are added. */
    public UnitType trait(Trait trait) {
        return with(card -> card.traits = joined(card.traits, List.of(trait)));
    }

    /** Adds a standing rule for the units near it. */
    public UnitType aura(Aura aura) {
        return with(card -> card.auras = joined(card.auras, List.of(aura)));
    }

    /** Names an effect that its code causes, if no ability {@linkplain UnitAbility#effects lists} it. */
    public UnitType causes(LastingEffect effect) {
        return with(card -> card.caused = joined(card.caused, List.of(effect)));
    }

    /** Names a type that its code {@linkplain Spawn#of spawns or becomes}, so that a replay can name it too. */
    public UnitType spawns(UnitPlugin unit) {
        return with(card -> card.spawnable = joined(card.spawnable, List.of(unit)));
    }

    /** Returns whether it has a march, and so accepts {@code MARCH}. */
    public boolean marches() {
        return marches;
    }

    /** Returns its command with its fields, such as {@code SPAWN_RAVEN id x y hp strength}. */
    public String usage() {
        String optional = parts.optional.isEmpty() ? "" : " [" + names(parts.optional) + "]";
        return command() + " id x y " + names(parts.required) + optional;
    }

    @Override
    public String id() {
        return name;
    }

    /** Returns its fields and counters, and what the mechanics keep with every unit. */
    @Override
    public List<Attribute> attributes() {
        return attributes;
    }

    @Override
    public List<UnitAbility> abilities() {
        return parts.actions.stream().flatMap(Action::abilities).toList();
    }

    @Override
    public List<LastingEffect> effects() {
        return effects;
    }

    @Override
    public int footprint() {
        return parts.flies ? 0 : parts.side;
    }

    @Override
    public String toString() {
        return name;
    }

    String command() {
        return command;
    }

    int requiredFields() {
        return parts.required.size();
    }

    List<Attribute> counters() {
        return parts.counters;
    }

    List<Action> actionsInOrder() {
        return parts.actions;
    }

    /** Returns its traits, without those that {@link #targetedAt} has dealt with in full. */
    List<Trait> traits() {
        return hookedTraits;
    }

    List<Aura> auras() {
        return parts.auras;
    }

    /** Names the furthest that an aura of such a unit has ever reached in a world. */
    Key<Long> auraReachKey() {
        return auraReachKey;
    }

    List<UnitPlugin> spawnable() {
        return parts.spawnable;
    }

    boolean declares(LastingEffect effect) {
        for (LastingEffect declared : effects) {
            if (declared.id().equals(effect.id())) {
                return true;
            }
        }
        return false;
    }

    boolean flies() {
        return parts.flies;
    }

    boolean isInvulnerable() {
        return parts.invulnerable;
    }

    boolean blocksShots() {
        return parts.blocksShots;
    }

    /** Returns whether the effects on its cells reach it. */
    boolean standsOnCells() {
        return !parts.flies && !parts.invulnerable;
    }

    boolean hasTurnsField() {
        return hasTurnsField;
    }

    boolean isObstacle() {
        return parts.invulnerable && !parts.flies && !marches;
    }

    Range targetedAt(Tag kind, Range usual) {
        Range range = parts.invulnerable ? Range.NONE : usual;
        try {
            for (int i = 0; i < parts.traits.size() && !range.isEmpty(); i++) {
                range = parts.traits.get(i).targetedAt(kind, range);
            }
            return Objects.requireNonNull(range, "targetedAt() returned null");
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw Blame.on(this, e);
        }
    }

    private UnitType with(Consumer<Parts> change) {
        Parts changed = parts.copy();
        change.accept(changed);
        if (changed.flies && changed.side > 1) {
            throw new IllegalArgumentException("a flying " + name + " is over one cell, and has no size");
        }
        return new UnitType(name, changed);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> all = new ArrayList<>(first);
        all.addAll(second);
        return List.copyOf(all);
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

    static String names(List<Attribute> attributes) {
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
