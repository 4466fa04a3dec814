package dev.cellwar.rules.cellwar;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.EntityType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A kind of CellWar unit. It is immutable: each setting returns a new type. */
public final class UnitType implements EntityType {
    /** The level of a unit whose type has {@linkplain #levels(int) levels}, from 1. */
    public static final Attribute TURNS_STANDING = new Attribute("turns_standing");

    private final String id;
    private final char symbol;
    private final int sight;
    private final int levels;
    private final List<Attribute> attributes;
    private final int phase;
    private final boolean diesWhenBlocked;
    private final UnitAbility[] abilities;
    private final @Nullable UnitAbility[] firstByTarget = new UnitAbility[Target.values().length];
    private final @Nullable Consumer<Entity<UnitType>> afterRepelling;

    /** The settings of a type while one of them changes. */
    private static final class Settings {
        char symbol;
        int sight = 1;
        int levels;
        int phase;
        boolean diesWhenBlocked;
        UnitAbility[] abilities = {};

        @Nullable
        Consumer<Entity<UnitType>> afterRepelling;
    }

    private UnitType(String id, Settings settings) {
        if (!id.matches("[a-z]+(_[a-z]+)*") || settings.sight < 1 || settings.levels < 0 || settings.levels > 9) {
            throw new IllegalArgumentException(
                    "the unit " + id + " needs a lower-case name, a sight of at least 1 and at most 9 levels");
        }
        this.id = id;
        symbol = settings.symbol == 0 ? Character.toUpperCase(id.charAt(0)) : settings.symbol;
        sight = settings.sight;
        levels = settings.levels;
        attributes = levels == 0 ? List.of() : List.of(TURNS_STANDING);
        phase = settings.phase;
        diesWhenBlocked = settings.diesWhenBlocked;
        abilities = settings.abilities;
        afterRepelling = settings.afterRepelling;
        for (Target target : Target.values()) {
            firstByTarget[target.ordinal()] = firstAbility(ability -> ability.aimsAt(target));
        }
    }

    private UnitType with(Consumer<Settings> change) {
        Settings settings = new Settings();
        settings.symbol = symbol;
        settings.sight = sight;
        settings.levels = levels;
        settings.phase = phase;
        settings.diesWhenBlocked = diesWhenBlocked;
        settings.abilities = abilities;
        settings.afterRepelling = afterRepelling;
        change.accept(settings);
        return new UnitType(id, settings);
    }

    /** Begins a type with a sight of 1, no abilities, and its initial as its symbol. */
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

    /** Gives it the attribute {@link #TURNS_STANDING}, which views show, with values from 1 to this. */
    public UnitType levels(int levels) {
        return with(settings -> settings.levels = levels);
    }

    int levels() {
        return levels;
    }

    /** Sets its abilities. A vector is served by the first that can target it. */
    public UnitType abilities(UnitAbility... abilities) {
        return with(settings -> settings.abilities = abilities.clone());
    }

    @Override
    public List<UnitAbility> abilities() {
        return List.of(abilities);
    }

    /** Makes it wait until the player's other units have acted. */
    public UnitType actsLast() {
        return with(settings -> settings.phase = 1);
    }

    /** Makes it die at the end of its owner's turn if it has no empty neighbour. */
    public UnitType diesWhenBlocked() {
        return with(settings -> settings.diesWhenBlocked = true);
    }

    /** Makes it destroy whoever attacks it, and says what that does to it. */
    public UnitType repelsAttackers(Consumer<Entity<UnitType>> afterwards) {
        return with(settings -> settings.afterRepelling = afterwards);
    }

    /** Returns whether attacking it destroys the attacker. */
    public boolean isFortified() {
        return afterRepelling != null;
    }

    @Override
    public List<Attribute> attributes() {
        return attributes;
    }

    @Override
    public int phase() {
        return phase;
    }

    @Override
    public String toString() {
        return id;
    }

    char letter() {
        return symbol;
    }

    boolean needsEmptyNeighbour() {
        return diesWhenBlocked;
    }

    /** Meets an attack, and returns whether the attacker is destroyed. */
    boolean repelAttack(Entity<UnitType> unit) {
        if (afterRepelling == null) {
            return false;
        }
        try {
            afterRepelling.accept(unit);
            return true;
        } catch (RuntimeException e) {
            throw pluginFault(e);
        }
    }

    /** Names this unit for a fault in its code, unless another has been named. */
    PluginException pluginFault(RuntimeException fault) {
        return fault instanceof PluginException named ? named : new PluginException("unit " + id, fault);
    }

    @Nullable
    UnitAbility abilityFor(Entity<UnitType> unit, Direction direction) {
        Target target = Target.of(unit, direction);
        UnitAbility first = firstByTarget[target.ordinal()];
        try {
            return first == null || first.applies(unit)
                    ? first
                    : firstAbility(ability -> ability.aimsAt(target) && ability.applies(unit));
        } catch (RuntimeException e) {
            throw pluginFault(e);
        }
    }

    private @Nullable UnitAbility firstAbility(Predicate<UnitAbility> test) {
        return Arrays.stream(abilities).filter(test).findFirst().orElse(null);
    }
}
