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

    private static final List<Attribute> LEVELLED = List.of(TURNS_STANDING);

    private final String id;
    private final char symbol;
    private final int sight;
    private final int levels;
    private final int phase;
    private final boolean diesWhenBlocked;
    private final UnitAbility[] abilities;
    private final @Nullable UnitAbility[] firstByTarget = new UnitAbility[Target.values().length];
    private final @Nullable Consumer<Entity<UnitType>> afterRepelling;

    /** The settings of a type while one of them changes. */
    private static final class Draft {
        char symbol;
        int sight = 1;
        int levels;
        int phase;
        boolean diesWhenBlocked;
        UnitAbility[] abilities = {};

        @Nullable
        Consumer<Entity<UnitType>> afterRepelling;
    }

    private UnitType(String id, Draft draft) {
        if (!id.matches("[a-z]+(_[a-z]+)*") || draft.sight < 1 || draft.levels < 0 || draft.levels > 9) {
            throw new IllegalArgumentException(
                    "the unit " + id + " needs a lower-case name, a sight of at least 1 and at most 9 levels");
        }
        this.id = id;
        symbol = draft.symbol == 0 ? Character.toUpperCase(id.charAt(0)) : draft.symbol;
        sight = draft.sight;
        levels = draft.levels;
        phase = draft.phase;
        diesWhenBlocked = draft.diesWhenBlocked;
        abilities = draft.abilities;
        afterRepelling = draft.afterRepelling;
        for (Target target : Target.values()) {
            firstByTarget[target.ordinal()] = firstThat(ability -> ability.aimsAt(target));
        }
    }

    private UnitType with(Consumer<Draft> change) {
        Draft draft = new Draft();
        draft.symbol = symbol;
        draft.sight = sight;
        draft.levels = levels;
        draft.phase = phase;
        draft.diesWhenBlocked = diesWhenBlocked;
        draft.abilities = abilities;
        draft.afterRepelling = afterRepelling;
        change.accept(draft);
        return new UnitType(id, draft);
    }

    /** Begins a type with a sight of 1, no abilities, and its initial as its symbol. */
    public static UnitType named(String id) {
        return new UnitType(id, new Draft());
    }

    @Override
    public String id() {
        return id;
    }

    /** Sets the letter that stands for it on a drawn map. */
    public UnitType symbol(char symbol) {
        return with(draft -> draft.symbol = symbol);
    }

    /** Sets how far it sees. */
    public UnitType sight(int sight) {
        return with(draft -> draft.sight = sight);
    }

    @Override
    public int sight() {
        return sight;
    }

    /** Gives it the attribute {@link #TURNS_STANDING}, which views show, with values from 1 to this. */
    public UnitType levels(int levels) {
        return with(draft -> draft.levels = levels);
    }

    int levels() {
        return levels;
    }

    /** Sets its abilities. A vector is served by the first that can target it. */
    public UnitType abilities(UnitAbility... abilities) {
        return with(draft -> draft.abilities = abilities.clone());
    }

    @Override
    public List<UnitAbility> abilities() {
        return List.of(abilities);
    }

    /** Makes it wait until the player's other units have acted. */
    public UnitType actsLast() {
        return with(draft -> draft.phase = 1);
    }

    /** Makes it die at the end of its owner's turn if it has no empty neighbour. */
    public UnitType diesWhenBlocked() {
        return with(draft -> draft.diesWhenBlocked = true);
    }

    /** Makes it destroy whoever attacks it, and says what that does to it. */
    public UnitType repelsAttackers(Consumer<Entity<UnitType>> afterwards) {
        return with(draft -> draft.afterRepelling = afterwards);
    }

    /** Returns whether attacking it destroys the attacker. */
    public boolean isFortified() {
        return afterRepelling != null;
    }

    @Override
    public List<Attribute> attributes() {
        return levels == 0 ? List.of() : LEVELLED;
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

    boolean needsRoom() {
        return diesWhenBlocked;
    }

    /** Meets an attack, and returns whether the attacker is destroyed. */
    boolean repels(Entity<UnitType> unit) {
        if (afterRepelling == null) {
            return false;
        }
        try {
            afterRepelling.accept(unit);
            return true;
        } catch (RuntimeException e) {
            throw blame(e);
        }
    }

    /** Names this unit for a fault in its code, unless another has been named. */
    PluginException blame(RuntimeException fault) {
        return fault instanceof PluginException named ? named : new PluginException("unit " + id, fault);
    }

    @Nullable
    UnitAbility abilityFor(Entity<UnitType> unit, Direction direction) {
        Target target = Target.of(unit, direction);
        UnitAbility first = firstByTarget[target.ordinal()];
        try {
            return first == null || first.applies(unit)
                    ? first
                    : firstThat(ability -> ability.aimsAt(target) && ability.applies(unit));
        } catch (RuntimeException e) {
            throw blame(e);
        }
    }

    private @Nullable UnitAbility firstThat(Predicate<UnitAbility> test) {
        return Arrays.stream(abilities).filter(test).findFirst().orElse(null);
    }
}
