package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Whom an {@link Action} may target, and how one of them is chosen.
 *
 * @param kind the kind of action, or null for one on the fallen
 * @param test a plug-in's own test of actor and target, if there is one
 * @param score what the chosen target has least of, or null to draw one
 */
record Aim(
        @Nullable Tag kind,
        Function<Unit, Range> range,
        Pool pool,
        @Nullable BiPredicate<Unit, Unit> test,
        @Nullable ToLongBiFunction<Unit, Unit> score) {
    enum Pool {
        ENEMIES,
        ALLIES,
        ANYBODY,
        AS_IT_SUITS
    }

    Aim withRange(Function<Unit, Range> changed) {
        return new Aim(kind, changed, pool, test, score);
    }

    Aim withPool(Pool changed) {
        return new Aim(kind, range, changed, test, score);
    }

    Aim withTest(BiPredicate<Unit, Unit> added) {
        return new Aim(kind, range, pool, test == null ? added : test.and(added), score);
    }

    Aim withScore(ToLongBiFunction<Unit, Unit> changed) {
        return new Aim(kind, range, pool, test, changed);
    }

    /** Returns the units that it may target, as far as anything but the ability itself can say. */
    List<Unit> candidates(Unit actor, UnitAbility ability) {
        Round round = actor.round();
        Range reach = range.apply(actor);
        boolean acceptsAll = test == null && pool != Pool.ALLIES && !round.uses(Feature.SIDES);
        Predicate<Unit> accepts = acceptsAll ? null : target -> accepts(actor, target, ability);
        if (kind == null) {
            return new Targets(round, round.world().fallen().within(actor.area(), type -> reach), accepts);
        }
        return round.traits().narrowed(actor, kind, Targets.of(actor, kind, reach, accepts));
    }

    @Nullable
    Unit choose(Unit actor, UnitAbility ability, List<Unit> candidates) {
        if (score != null) {
            return lowest(actor, score, acceptedBy(ability, actor, candidates));
        }
        Unit first = Targets.draw(candidates, actor.chance());
        if (first == null || ability.canTarget(actor, first)) {
            return first;
        }
        // Drawing again among the valid ones keeps the odds even, and only an ability that refuses some pays for
        // listing them.
        return Targets.draw(acceptedBy(ability, actor, candidates), actor.chance());
    }

    private boolean accepts(Unit actor, Unit target, UnitAbility ability) {
        if ((pool == Pool.ENEMIES && actor.isAllyOf(target)) || (pool == Pool.ALLIES && actor.isEnemyOf(target))) {
            return false;
        }
        BiPredicate<Unit, Unit> own = test;
        return (own == null || actor.round().probe(actor.type(), () -> own.test(actor, target)))
                && (pool != Pool.AS_IT_SUITS || Rehearsal.suitsSides(ability, actor, target));
    }

    private static List<Unit> acceptedBy(UnitAbility ability, Unit actor, List<Unit> candidates) {
        return candidates.stream()
                .filter(unit -> ability.canTarget(actor, unit))
                .toList();
    }

    private static @Nullable Unit lowest(Unit actor, ToLongBiFunction<Unit, Unit> score, List<Unit> valid) {
        Comparator<Unit> order = Comparator.<Unit>comparingLong(unit -> score.applyAsLong(actor, unit))
                .thenComparingInt(unit -> unit.entity().id());
        return actor.round()
                .probe(actor.type(), () -> valid.stream().min(order))
                .orElse(null);
    }
}
