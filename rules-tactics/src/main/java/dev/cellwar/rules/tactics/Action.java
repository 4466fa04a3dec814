package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to spend a turn: an ability, when it is tried, and how far it reaches. It is immutable. A
 * target is drawn evenly from the valid ones, and without one the unit tries its next action.
 */
public final class Action {
    private static final int CERTAIN = 1000;
    private static final int NEAREST_SHOT = 2;

    private record ByChance(Attribute chance, UnitAbility ability) {}

    private final UnitAbility usual;
    /** Null for an action on the unit itself. */
    private final @Nullable Aim aim;

    private final Predicate<Unit> condition;
    private final @Nullable ByChance byChance;

    private Action(UnitAbility usual, @Nullable Aim aim, Predicate<Unit> condition, @Nullable ByChance byChance) {
        this.usual = usual;
        this.aim = aim;
        this.condition = condition;
        this.byChance = byChance;
    }

    /** Strikes a neighbouring enemy, for as much damage as an attribute says. */
    public static Action strike(Attribute damage) {
        return strike(new PlainAttack("strike", damage, Tags.MELEE));
    }

    /** Uses an ability on a neighbouring enemy, in {@linkplain Tags#MELEE melee}. */
    public static Action strike(UnitAbility ability) {
        return aimed(ability, Aim.Pool.ENEMIES, Tags.MELEE, actor -> Unit.ADJACENT);
    }

    /** Shoots an enemy at a distance from 2 to {@link Attributes#RANGE}, for as much damage as an attribute says. */
    public static Action shoot(Attribute damage) {
        return shoot(new PlainAttack("shoot", damage, Tags.SHOT));
    }

    /** Uses an ability on an enemy at a distance from 2 to {@link Attributes#RANGE}, as a {@linkplain Tags#SHOT shot}. */
    public static Action shoot(UnitAbility ability) {
        return aimed(ability, Aim.Pool.ENEMIES, Tags.SHOT, actor -> new Range(NEAREST_SHOT, actor.get(RANGE)));
    }

    /**
     * Uses an ability on another unit no further than {@link Attributes#RANGE}, as a {@linkplain Tags#SPELL spell}.
     * Say whom it is for with {@link #onAllies}, {@link #onEnemies} or {@link #onAnybody}. Otherwise it is tried out
     * in a probe: a cast that damages its target spares allies, and one that heals keeps to the caster's team, if
     * the caster has one.
     */
    public static Action cast(UnitAbility ability) {
        return aimed(ability, Aim.Pool.AS_IT_SUITS, Tags.SPELL, Action::upToRange);
    }

    /** Casts an effect, with an attribute as its power, on a unit that passes a test and is not yet under it. */
    public static Action cast(LastingEffect effect, Attribute power, Predicate<Unit> target) {
        return cast(new Spell(effect, power, target));
    }

    /** Casts an effect of no power on a unit that passes a test and is not yet under it. */
    public static Action cast(LastingEffect effect, Predicate<Unit> target) {
        Spell spell = new Spell(effect, null, target);
        return cast(spell).on(spell::canTarget);
    }

    /** Uses an ability on a unit of any side that died no further than {@link Attributes#RANGE}, and lies there yet. */
    public static Action castOnFallen(UnitAbility ability) {
        return aimed(ability, Aim.Pool.ANYBODY, null, Action::upToRange);
    }

    /** Uses an ability on the unit itself. */
    public static Action onItself(UnitAbility ability) {
        return new Action(ability, null, actor -> true, null);
    }

    /** Takes a step towards the unit's goal. Only a unit with a march accepts {@code MARCH}. */
    public static Action march() {
        return march(1);
    }

    /** Takes up to this many steps towards the unit's goal, as one move. */
    public static Action march(int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("a march takes at least 1 step a turn, not " + steps);
        }
        return onItself(new March(steps));
    }

    /** Marches by moving straight to the cell that a function gives for the unit and its goal, or waits if it cannot. */
    public static Action marchBy(BiFunction<Unit, Cell, Cell> nextCell) {
        return onItself(new FreeMarch(nextCell));
    }

    /** Gives a strike, shot or spell another range. */
    public Action at(Function<Unit, Range> range) {
        return with(requireAim("range").withRange(range));
    }

    /** Aims it at allies alone. */
    public Action onAllies() {
        return with(requireAim("allies").withPool(Aim.Pool.ALLIES));
    }

    /** Aims it at enemies alone. */
    public Action onEnemies() {
        return with(requireAim("enemies").withPool(Aim.Pool.ENEMIES));
    }

    /** Aims it at allies and enemies alike. */
    public Action onAnybody() {
        return with(requireAim("sides").withPool(Aim.Pool.ANYBODY));
    }

    /** Keeps it to the targets that pass a test, which is given the actor and then the target. */
    public Action on(BiPredicate<Unit, Unit> test) {
        return with(requireAim("test of one").withTest(test));
    }

    /**
     * Takes the valid target with the lowest score, and of several the first spawned, with no draw. The score is
     * given the actor and then the target.
     */
    public Action choosingLowest(ToLongBiFunction<Unit, Unit> score) {
        return with(requireAim("choice").withScore(score));
    }

    /** Tries this action only when the unit passes a test. */
    public Action onlyIf(Predicate<Unit> test) {
        return new Action(usual, aim, condition.and(test), byChance);
    }

    /** Uses another ability on the same target instead, as many times in a thousand as an attribute says. */
    public Action orWithChance(Attribute chance, UnitAbility instead) {
        if (byChance != null) {
            throw new IllegalStateException(usual.id() + " already has " + byChance.ability.id() + " by chance");
        }
        return new Action(usual, aim, condition, new ByChance(chance, instead));
    }

    Stream<UnitAbility> abilities() {
        return byChance == null ? Stream.of(usual) : Stream.of(byChance.ability, usual);
    }

    boolean isMarch() {
        return isMarch(usual);
    }

    /** Does it if it is possible, and returns whether that took the turn. */
    boolean attempt(Unit actor) {
        if (!usual.applies(actor) || !condition.test(actor)) {
            return false;
        }
        List<Unit> inRange = aim == null ? List.of(actor) : aim.candidates(actor, usual);
        Unit target = aim == null ? (usual.canTarget(actor, actor) ? actor : null) : aim.choose(actor, usual, inRange);
        if (target == null) {
            return false;
        }
        Round round = actor.round();
        UnitAbility instead = byChance == null ? usual : byChance.ability;
        long odds = byChance != null && instead.applies(actor) && instead.canTarget(actor, target)
                ? actor.get(byChance.chance)
                : 0;
        if (round.isQuiet()) {
            List<Unit> possible = aim != null && aim.score() != null ? List.of(target) : inRange;
            if ((odds < CERTAIN && couldHarm(usual, actor, possible))
                    || (odds > 0 && couldHarm(instead, actor, possible))) {
                round.markActive();
            }
        }
        boolean fires = odds >= CERTAIN || (odds > 0 && round.chance().below(CERTAIN) < odds);
        use(fires ? instead : usual, actor, target);
        return true;
    }

    private static boolean couldHarm(UnitAbility ability, Unit actor, List<Unit> targets) {
        return actor.round().probe(actor.type(), () -> ability.couldHarm(actor, targets));
    }

    private static void use(UnitAbility ability, Unit actor, Unit target) {
        if (!(ability instanceof PlainAttack || isMarch(ability))) {
            actor.round().emit(round -> new BattleEvent.UnitAbilityUsed(round, actor.id(), ability.id()));
        }
        ability.perform(actor, target);
    }

    private static boolean isMarch(UnitAbility ability) {
        return ability instanceof March || ability instanceof FreeMarch;
    }

    private Aim requireAim(String what) {
        if (aim == null) {
            throw new IllegalStateException(usual.id() + " has no target, and so no " + what);
        }
        return aim;
    }

    private Action with(Aim changed) {
        return new Action(usual, changed, condition, byChance);
    }

    private static Range upToRange(Unit actor) {
        return new Range(0, actor.get(RANGE));
    }

    private static Action aimed(UnitAbility ability, Aim.Pool pool, @Nullable Tag kind, Function<Unit, Range> range) {
        return new Action(ability, new Aim(kind, range, pool, null, null), actor -> true, null);
    }
}
