package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to spend a turn: an ability, when it is tried, and how far it reaches. It is immutable. A
 * target is drawn evenly from the valid ones, and without one the unit tries its next action.
 */
public final class Action {
    private static final int CERTAIN = 1000;
    private static final int NEAREST_SHOT = 2;

    private record Targeting(Tag kind, Function<Unit, Range> range) {}

    private record ByChance(Attribute chance, UnitAbility ability) {}

    private final UnitAbility usual;
    /** Null for an action on the unit itself. */
    private final @Nullable Targeting targeting;

    private final Predicate<Unit> condition;
    private final @Nullable ByChance byChance;

    private Action(
            UnitAbility usual, @Nullable Targeting targeting, Predicate<Unit> condition, @Nullable ByChance byChance) {
        this.usual = usual;
        this.targeting = targeting;
        this.condition = condition;
        this.byChance = byChance;
    }

    /** Strikes a neighbour, for as much damage as an attribute says. */
    public static Action strike(Attribute damage) {
        return strike(new PlainAttack("strike", damage, Tags.MELEE));
    }

    /** Uses an ability on a neighbour, in {@linkplain Tags#MELEE melee}. */
    public static Action strike(UnitAbility ability) {
        return targeted(ability, Tags.MELEE, actor -> Unit.ADJACENT);
    }

    /** Shoots at a distance from 2 to {@link Attributes#RANGE}, for as much damage as an attribute says. */
    public static Action shoot(Attribute damage) {
        return shoot(new PlainAttack("shoot", damage, Tags.SHOT));
    }

    /** Uses an ability at a distance from 2 to {@link Attributes#RANGE}, as a {@linkplain Tags#SHOT shot}. */
    public static Action shoot(UnitAbility ability) {
        return targeted(ability, Tags.SHOT, actor -> new Range(NEAREST_SHOT, actor.get(Attributes.RANGE)));
    }

    /** Uses an ability on another unit no further than {@link Attributes#RANGE}, as a {@linkplain Tags#SPELL spell}. */
    public static Action cast(UnitAbility ability) {
        return targeted(ability, Tags.SPELL, actor -> new Range(0, actor.get(Attributes.RANGE)));
    }

    /** Casts an effect, with an attribute as its power, on a unit that passes a test and is not yet under it. */
    public static Action cast(LastingEffect effect, Attribute power, Predicate<Unit> target) {
        return cast(new Spell(effect, power, target));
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

    /** Gives a strike, shot or spell another range. */
    public Action at(Function<Unit, Range> range) {
        if (targeting == null) {
            throw new IllegalStateException(usual.id() + " has no target, and so no range");
        }
        return new Action(usual, new Targeting(targeting.kind, range), condition, byChance);
    }

    /** Tries this action only when the unit passes a test. */
    public Action onlyIf(Predicate<Unit> test) {
        return new Action(usual, targeting, condition.and(test), byChance);
    }

    /** Uses another ability on the same target instead, as many times in a thousand as an attribute says. */
    public Action orWithChance(Attribute chance, UnitAbility instead) {
        if (byChance != null) {
            throw new IllegalStateException(usual.id() + " already has " + byChance.ability.id() + " by chance");
        }
        return new Action(usual, targeting, condition, new ByChance(chance, instead));
    }

    Stream<UnitAbility> abilities() {
        return byChance == null ? Stream.of(usual) : Stream.of(byChance.ability, usual);
    }

    boolean isMarch() {
        return usual instanceof March;
    }

    /** Does it if it is possible, and returns whether that took the turn. */
    boolean attempt(Unit actor) {
        if (!usual.applies(actor) || !condition.test(actor)) {
            return false;
        }
        List<Unit> inRange =
                targeting == null ? List.of(actor) : actor.targets(targeting.kind, targeting.range.apply(actor));
        Unit target = drawTarget(actor, inRange);
        if (target == null) {
            return false;
        }
        Round round = actor.round();
        UnitAbility instead = byChance == null ? usual : byChance.ability;
        long odds = byChance != null && instead.applies(actor) && instead.canTarget(actor, target)
                ? actor.get(byChance.chance)
                : 0;
        if (round.isQuiet()
                && ((odds < CERTAIN && usual.couldHarm(actor, inRange))
                        || (odds > 0 && instead.couldHarm(actor, inRange)))) {
            round.markActive();
        }
        boolean fires = odds >= CERTAIN || (odds > 0 && round.chance().below(CERTAIN) < odds);
        use(fires ? instead : usual, actor, target);
        return true;
    }

    private @Nullable Unit drawTarget(Unit actor, List<Unit> inRange) {
        Unit first = draw(actor, inRange);
        if (first == null || usual.canTarget(actor, first)) {
            return first;
        }
        // Drawing again among the valid ones keeps the odds even, and only an ability that refuses some pays for
        // listing them.
        return draw(
                actor,
                inRange.stream().filter(unit -> usual.canTarget(actor, unit)).toList());
    }

    private static @Nullable Unit draw(Unit actor, List<Unit> units) {
        if (units.isEmpty()) {
            return null;
        }
        return units.size() == 1 ? units.get(0) : actor.round().chance().pick(units);
    }

    private static void use(UnitAbility ability, Unit actor, Unit target) {
        if (!(ability instanceof PlainAttack || ability instanceof March)) {
            actor.round().emit(round -> new BattleEvent.UnitAbilityUsed(round, actor.id(), ability.id()));
        }
        ability.perform(actor, target);
    }

    private static Action targeted(UnitAbility ability, Tag kind, Function<Unit, Range> range) {
        return new Action(ability, new Targeting(kind, range), actor -> true, null);
    }
}
