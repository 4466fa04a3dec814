package dev.cellwar.rules.cellwar;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.EntityType;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kind of CellWar unit or neutral thing. It is immutable: each setting returns a new type. */
public final class UnitType implements EntityType {
    /** The level of a unit whose type has {@linkplain #levels(int) levels}, from 1. */
    public static final Attribute TURNS_STANDING = new Attribute("turns_standing");

    private static final int LARGEST = 4;
    private static final int MOST_ACTIONS = 100;

    private enum Ownership {
        PLAYERS,
        PLAYERS_OR_NOBODY,
        NOBODY
    }

    private final String id;
    private final char symbol;
    private final int sight;
    private final int size;
    private final int levels;
    private final int actions;
    private final Map<Attribute, Long> startingValues;
    private final List<Attribute> ownAttributes;
    private final List<Attribute> attributes;
    private final int phase;
    private final boolean diesWhenBlocked;
    private final Ownership ownership;
    private final List<UnitAbility> abilities;
    private final AbilityTable table;
    private final @Nullable UnitAbility @Nullable [] byTargetAlone;
    private final @Nullable UnitAbility towardsAnyNeighbour;
    private final @Nullable Consumer<Entity<UnitType>> afterRepelling;
    private final @Nullable BiConsumer<Piece, Piece> whenHit;
    private final @Nullable Consumer<Piece> whenDestroyed;
    private final @Nullable Consumer<Piece> eachTurn;

    /** The settings of a type while one of them changes. */
    private static final class Settings {
        final Map<Attribute, Long> startingValues = new HashMap<>();
        char symbol;
        int sight = 1;
        int size = 1;
        int levels;
        int actions = 1;
        int phase;
        boolean diesWhenBlocked;
        Ownership ownership = Ownership.PLAYERS;
        List<UnitAbility> abilities = List.of();

        @Nullable
        Consumer<Entity<UnitType>> afterRepelling;

        @Nullable
        BiConsumer<Piece, Piece> whenHit;

        @Nullable
        Consumer<Piece> whenDestroyed;

        @Nullable
        Consumer<Piece> eachTurn;
    }

    private UnitType(String id, Settings settings) {
        if (!isName(id) || settings.sight < 1 || settings.levels < 0 || settings.levels > 9) {
            throw new IllegalArgumentException(
                    "the unit " + id + " needs a lower-case name, a sight of at least 1 and at most 9 levels");
        }
        this.id = id;
        symbol = settings.symbol == 0 ? Character.toUpperCase(id.charAt(0)) : settings.symbol;
        sight = settings.sight;
        size = settings.size;
        levels = settings.levels;
        actions = settings.actions;
        startingValues = Map.copyOf(settings.startingValues);
        ownAttributes = startingValues.keySet().stream()
                .sorted(Comparator.comparing(Attribute::name))
                .toList();
        attributes = Stream.concat(levels == 0 ? Stream.empty() : Stream.of(TURNS_STANDING), ownAttributes.stream())
                .toList();
        phase = settings.phase;
        diesWhenBlocked = settings.diesWhenBlocked;
        ownership = settings.ownership;
        abilities = settings.abilities;
        table = new AbilityTable(abilities, size);
        byTargetAlone = table.byTargetAlone();
        towardsAnyNeighbour = table.towardsAnyNeighbour();
        afterRepelling = settings.afterRepelling;
        whenHit = settings.whenHit;
        whenDestroyed = settings.whenDestroyed;
        eachTurn = settings.eachTurn;
    }

    private UnitType with(Consumer<Settings> change) {
        Settings settings = new Settings();
        settings.symbol = symbol;
        settings.sight = sight;
        settings.size = size;
        settings.levels = levels;
        settings.actions = actions;
        settings.startingValues.putAll(startingValues);
        settings.phase = phase;
        settings.diesWhenBlocked = diesWhenBlocked;
        settings.ownership = ownership;
        settings.abilities = abilities;
        settings.afterRepelling = afterRepelling;
        settings.whenHit = whenHit;
        settings.whenDestroyed = whenDestroyed;
        settings.eachTurn = eachTurn;
        change.accept(settings);
        return new UnitType(id, settings);
    }

    /** Begins a type of one cell with a sight of 1, one action a turn, no abilities, and its initial as its symbol. */
    public static UnitType named(String id) {
        return new UnitType(id, new Settings());
    }

    @Override
    public String id() {
        return id;
    }

    /** Sets the letter that stands for it on a drawn map. */
    public UnitType symbol(char symbol) {
        return with(settings -> settings.symbol = symbol);
    }

    /** Sets how far it sees. */
    public UnitType sight(int sight) {
        return with(settings -> settings.sight = sight);
    }

    @Override
    public int sight() {
        return sight;
    }

    /** Makes it take a square of cells, with a side of up to 4. Its position is that of the top left one. */
    public UnitType size(int side) {
        require(side >= 1 && side <= LARGEST, "a size from 1 to " + LARGEST + ", not " + side);
        return with(settings -> settings.size = side);
    }

    @Override
    public int footprint() {
        return size;
    }

    /** Sets how many times it acts in a turn, from 1 to 100. */
    public UnitType actionsPerTurn(int actions) {
        require(actions >= 1 && actions <= MOST_ACTIONS, "from 1 to " + MOST_ACTIONS + " actions, not " + actions);
        return with(settings -> settings.actions = actions);
    }

    @Override
    public int actionsPerTurn() {
        return actions;
    }

    /** Gives it the attribute {@link #TURNS_STANDING}, which views show, with values from 1 to this. */
    public UnitType levels(int levels) {
        return with(settings -> settings.levels = levels);
    }

    /** Gives it a number of its own, with the value that a new unit has. Whoever sees the unit sees the number. */
    public UnitType attribute(Attribute attribute, long startingValue) {
        require(
                isName(attribute.name())
                        && !attribute.equals(TURNS_STANDING)
                        && !attribute.name().equals(UnitKind.SIZE),
                "a lower-case name other than size and turns_standing for the attribute " + attribute.name());
        return with(settings -> settings.startingValues.put(attribute, startingValue));
    }

    @Override
    public List<Attribute> attributes() {
        return attributes;
    }

    @Override
    public long startingValue(Attribute attribute) {
        return ownAttributes.isEmpty() ? 0 : startingValues.getOrDefault(attribute, 0L);
    }

    /**
     * Sets its abilities. A direction is served by the first that can target it, except that an {@link
     * AimedAbility} is never hidden by another: the player then picks it by name.
     */
    public UnitType abilities(UnitAbility... abilities) {
        return with(settings -> settings.abilities = List.of(abilities));
    }

    @Override
    public List<UnitAbility> abilities() {
        return abilities;
    }

    /** Makes it wait until the player's other units have acted. */
    public UnitType actsLast() {
        return with(settings -> settings.phase = 1);
    }

    @Override
    public int phase() {
        return phase;
    }

    /** Makes it die at the end of its owner's turn if it has no empty neighbour. */
    public UnitType diesWhenBlocked() {
        return with(settings -> settings.diesWhenBlocked = true);
    }

    /** Lets it belong to nobody. It then takes no actions and sees nothing, but it reacts, and can be attacked. */
    public UnitType mayBeNeutral() {
        return with(settings -> settings.ownership = Ownership.PLAYERS_OR_NOBODY);
    }

    /** Makes it always neutral, and beyond the reach of all others: nothing enters, aims at, moves or harms it. */
    public UnitType obstacle() {
        return with(settings -> settings.ownership = Ownership.NOBODY);
    }

    /** Returns whether it may belong to a player, or with null to nobody. */
    public boolean mayBelongTo(@Nullable Seat owner) {
        return ownership != (owner == null ? Ownership.PLAYERS : Ownership.NOBODY);
    }

    /** Makes it destroy whoever {@linkplain UnitAbility#advance advances} on it, and says what that does to it. */
    public UnitType repelsAttackers(Consumer<Entity<UnitType>> afterwards) {
        return with(settings -> settings.afterRepelling = afterwards);
    }

    /** Returns whether attacking it destroys the attacker. */
    public boolean isFortified() {
        return afterRepelling != null;
    }

    /**
     * Says what a hit does to it, in place of destroying it. The reaction gets this piece and the attacker. An
     * attacker that was advancing takes the cell only if it is free afterwards.
     */
    public UnitType whenHit(BiConsumer<Piece, Piece> reaction) {
        return with(settings -> settings.whenHit = reaction);
    }

    /**
     * Says what happens once it has been destroyed: after the action, in waves and in order of id. It does not run for
     * a capture, a loading or its player's leaving.
     */
    public UnitType whenDestroyed(Consumer<Piece> reaction) {
        return with(settings -> settings.whenDestroyed = reaction);
    }

    /** Says what happens as its player's turn begins, or, while it is neutral, as a round begins. */
    public UnitType eachTurn(Consumer<Piece> reaction) {
        return with(settings -> settings.eachTurn = reaction);
    }

    @Override
    public String toString() {
        return id;
    }

    static boolean isName(String name) {
        return name.matches("[a-z]+(_[a-z]+)*");
    }

    char letter() {
        return symbol;
    }

    int levels() {
        return levels;
    }

    List<Attribute> ownAttributes() {
        return ownAttributes;
    }

    boolean needsEmptyNeighbour() {
        return diesWhenBlocked;
    }

    boolean isObstacle() {
        return ownership == Ownership.NOBODY;
    }

    AbilityTable abilityTable() {
        return table;
    }

    boolean hasOnlyDirections() {
        return byTargetAlone != null || table.hasOnlyDirections();
    }

    @Nullable
    BiConsumer<Piece, Piece> hitReaction() {
        return whenHit;
    }

    @Nullable
    Consumer<Piece> destructionReaction() {
        return whenDestroyed;
    }

    @Nullable
    Consumer<Piece> turnReaction() {
        return eachTurn;
    }

    /** Meets an attack, and returns whether the attacker is destroyed. */
    boolean repelAttack(Entity<UnitType> unit) {
        Consumer<Entity<UnitType>> afterwards = afterRepelling;
        if (afterwards != null) {
            run(() -> afterwards.accept(unit));
        }
        return afterwards != null;
    }

    @Nullable
    UnitAbility abilityFor(Entity<UnitType> unit, Direction direction) {
        return abilityForStep(unit, direction.dx(), direction.dy());
    }

    /** Takes the vector of a {@link Direction}. */
    @Nullable
    UnitAbility abilityForStep(Entity<UnitType> unit, int dx, int dy) {
        if (byTargetAlone == null) {
            return askConditions(unit, Direction.of(dx, dy));
        } else if ((dx | dy) == 0) {
            return byTargetAlone[Target.ITSELF.ordinal()];
        }
        Target target = Target.inCell(unit, unit.x() + dx, unit.y() + dy);
        return target == null ? null : byTargetAlone[target.ordinal()];
    }

    /** Returns the ability for a direction that has been found legal, which mostly needs no second look at the map. */
    UnitAbility abilityForLegal(Entity<UnitType> unit, Direction direction) {
        return towardsAnyNeighbour != null && direction != Direction.STAY
                ? towardsAnyNeighbour
                : Objects.requireNonNull(abilityFor(unit, direction));
    }

    /** Returns whether the map alone says what it may do, with no condition of a plug-in's to ask. */
    boolean hasNoConditions() {
        return byTargetAlone != null;
    }

    private @Nullable UnitAbility askConditions(Entity<UnitType> unit, Direction direction) {
        try {
            return table.forDirection(unit, direction);
        } catch (Throwable fault) {
            throw pluginFault(fault);
        }
    }

    @Nullable
    UnitAbility abilityFor(Entity<UnitType> unit, int dx, int dy) {
        try {
            return table.forVector(unit, dx, dy);
        } catch (Throwable fault) {
            throw pluginFault(fault);
        }
    }

    @Nullable
    UnitAbility abilityFor(Entity<UnitType> unit, CellWarMove.Choice choice) {
        try {
            return table.forChoice(unit, choice);
        } catch (Throwable fault) {
            throw pluginFault(fault);
        }
    }

    List<Order> orders(Entity<UnitType> unit, int most) {
        try {
            return table.orders(unit, most);
        } catch (Throwable fault) {
            throw pluginFault(fault);
        }
    }

    /** Runs some of this type's code. */
    void run(Runnable code) {
        try {
            code.run();
        } catch (Throwable fault) {
            throw pluginFault(fault);
        }
    }

    /** Names this unit for a fault in its code, unless the code of another, which it set off, has been named. */
    PluginException pluginFault(Throwable fault) {
        return fault instanceof PluginException named
                        && String.valueOf(named.getMessage()).matches("(?s)unit \\w+ failed: .*")
                ? named
                : new PluginException("unit " + id, fault);
    }

    private void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException("the unit " + id + " needs " + what);
        }
    }
}
