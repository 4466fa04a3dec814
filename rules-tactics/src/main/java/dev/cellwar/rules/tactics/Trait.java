package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Modifier;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A standing rule of a unit: answers to questions about it, and reactions to what befalls it. A unit has the
 * traits of its {@linkplain UnitType#trait card}, of the {@link Condition}s on it or on its cells, and of the
 * {@link Aura}s that reach it, in that order. In every method, {@code unit} is the one that has the trait. A
 * trait holds no state.
 *
 * <p>A question may be asked at any time, and what is asked for while answering is dropped. The exception is a
 * real hit, which passes through {@code damageDealt} and {@code damageTaken} once. A reaction is called exactly
 * once, after the wave in which the thing happened, and what it asks for is the next wave.
 */
public interface Trait {
    /** Returns a trait that does nothing but change attributes. */
    static Trait modifying(Modifier... modifiers) {
        List<Modifier> all = List.of(modifiers);
        return new Trait() {
            @Override
            public List<Modifier> modifiers(Unit unit) {
                return all;
            }
        };
    }

    /** Returns a trait that does nothing but answer {@link #targetedAt}. On a card it costs less than any other. */
    static Trait reachedAt(BiFunction<Tag, Range, Range> distances) {
        return new ReachTrait(distances);
    }

    /** Returns how it changes the unit's attributes now. In here, {@link Unit#get} gives base values. */
    default List<Modifier> modifiers(Unit unit) {
        return List.of();
    }

    /**
     * Returns the distances at which an action may target such a unit, or {@link Range#NONE}. Only a card's trait
     * can add distances to the usual ones.
     *
     * @param kind {@link Tags#MELEE}, {@link Tags#SHOT} or {@link Tags#SPELL}
     * @param usual the action's own range
     */
    default Range targetedAt(Tag kind, Range usual) {
        return usual;
    }

    /** Returns whether another unit, ally or enemy, may target it now with an action of some kind. */
    default boolean isTargetableBy(Unit unit, Unit actor, Tag kind) {
        return true;
    }

    /** Returns those of the valid targets that the unit may choose among, as under a taunt. */
    default List<Unit> narrowTargets(Unit unit, Tag kind, List<Unit> valid) {
        return valid;
    }

    /** Returns whether the unit may move, or be moved, to a cell. */
    default boolean mayMove(Unit unit, Cell to) {
        return true;
    }

    /** Returns how much a hit that the unit deals comes to, before its target's traits see it. */
    default long damageDealt(Unit unit, Unit target, Hit hit) {
        return hit.amount();
    }

    /** Returns how much of a hit such a unit takes. It cannot lessen one tagged {@link Tags#PIERCING}. */
    default long damageTaken(Unit unit, Hit hit) {
        return hit.amount();
    }

    /** Returns how much of a hit such a unit takes, where that depends on the attacker. */
    default long damageTaken(Unit unit, Unit attacker, Hit hit) {
        return damageTaken(unit, hit);
    }

    /** Reacts to the start of each of its turns, other than a lost one. What it asks for lands before it acts. */
    default void onTurnStart(Unit unit) {}

    /** Reacts to a logged hit that it dealt while alive, even one for 0. */
    default void onHitDealt(Unit unit, Blow blow) {}

    /** Reacts to a logged hit that it took, even one for 0 or the one that killed it. */
    default void onHitTaken(Unit unit, Blow blow) {}

    /** Reacts to its having moved, by its own will or another's. */
    default void onMove(Unit unit, Cell from) {}

    /** Reacts to its death, by any cause. To hear of the deaths of others, grant this by an {@link Aura}. */
    default void onDeath(Unit unit) {}
}
