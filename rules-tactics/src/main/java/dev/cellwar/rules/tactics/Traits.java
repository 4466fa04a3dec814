package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.ID;
import static dev.cellwar.rules.tactics.Attributes.STARTING_HP;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Modifier;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds the traits that a unit has now, and puts questions to them. */
final class Traits {
    private final Round round;
    /** True while auras and modifiers are worked out. They see base values and cards alone, so nothing is circular. */
    private boolean workingOut;

    private boolean narrowing;

    Traits(Round round) {
        this.round = round;
    }

    /** Returns false if a unit surely has no trait, which is the usual case and costs next to nothing. */
    boolean mayHaveAny(Entity<UnitType> unit) {
        return areInUse() && (areGranted() || !unit.type().traits().isEmpty());
    }

    /** Returns false if no unit in the battle has a trait. */
    boolean areInUse() {
        return round.uses(Feature.CARD_TRAITS) || areGranted();
    }

    List<HeldTrait> of(Entity<UnitType> unit) {
        if (!mayHaveAny(unit)) {
            return List.of();
        }
        List<HeldTrait> held = new ArrayList<>();
        unit.type().traits().forEach(trait -> held.add(new HeldTrait(trait, unit, null)));
        if (areGranted() && !workingOut) {
            workingOut = true;
            try {
                addConditions(unit, held);
                addAuras(unit, held);
            } finally {
                workingOut = false;
            }
        }
        return held;
    }

    long modified(Unit unit, Attribute attribute, long base) {
        if (workingOut || attribute.equals(HP) || attribute.equals(ID) || attribute.equals(STARTING_HP)) {
            return base;
        }
        List<HeldTrait> traits = of(unit.entity());
        List<Modifier> modifiers = new ArrayList<>();
        workingOut = true;
        try {
            for (HeldTrait held : traits) {
                for (Modifier modifier : ask(held, trait -> List.copyOf(trait.modifiers(unit)))) {
                    if (modifier.attribute().equals(attribute)) {
                        modifiers.add(modifier);
                        noteInfluence(held);
                    }
                }
            }
        } finally {
            workingOut = false;
        }
        return modifiers.isEmpty() ? base : Modifier.apply(attribute, base, modifiers);
    }

    boolean isTargetable(Unit target, Unit actor, Tag kind, Range range) {
        List<HeldTrait> traits = of(target.entity());
        int onCard = target.type().traits().size();
        for (int i = 0; i < traits.size(); i++) {
            // The range query has already asked the card's traits for their distances.
            boolean granted = i >= onCard;
            if (!ask(
                    traits.get(i),
                    trait -> trait.isTargetableBy(target, actor, kind)
                            && (!granted || staysInRange(trait, target, actor, kind, range)))) {
                noteInfluence(traits.get(i));
                return false;
            }
        }
        return true;
    }

    private static boolean staysInRange(Trait trait, Unit target, Unit actor, Tag kind, Range range) {
        return trait.targetedAt(kind, target.type().targetedAt(kind, range)).contains(actor.distanceTo(target));
    }

    /** Returns the same list if no trait narrows it. */
    @SuppressWarnings("ReferenceEquality") // Comparing elements would list all the targets.
    List<Unit> narrowed(Unit actor, Tag kind, List<Unit> valid) {
        if (narrowing || !mayHaveAny(actor.entity())) {
            return valid;
        }
        List<Unit> left = valid;
        narrowing = true;
        try {
            for (HeldTrait held : of(actor.entity())) {
                List<Unit> before = left;
                left = ask(held, trait -> {
                    List<Unit> chosen = trait.narrowTargets(actor, kind, before);
                    return chosen == before
                            ? before
                            : before.stream()
                                    .filter(Set.copyOf(chosen)::contains)
                                    .toList();
                });
                if (left != before) {
                    noteInfluence(held);
                }
            }
        } finally {
            narrowing = false;
        }
        return left;
    }

    boolean mayMove(Unit unit, Cell to) {
        for (HeldTrait held : of(unit.entity())) {
            if (!ask(held, trait -> trait.mayMove(unit, to))) {
                noteInfluence(held);
                return false;
            }
        }
        return true;
    }

    /** Passes a hit through its attacker's traits and then its target's, and returns what is left. */
    long damage(Unit attacker, Unit target, Hit hit) {
        long amount = hit.amount();
        if (!areInUse()) {
            return target.type().isInvulnerable() ? 0 : amount;
        }
        for (HeldTrait held : of(attacker.entity())) {
            Hit sofar = new Hit(amount, hit.tags());
            amount = changedBy(held, sofar, trait -> trait.damageDealt(attacker, target, sofar));
        }
        amount = target.type().isInvulnerable() ? 0 : amount;
        for (HeldTrait held : of(target.entity())) {
            Hit sofar = new Hit(amount, hit.tags());
            long taken = changedBy(held, sofar, trait -> trait.damageTaken(target, attacker, sofar));
            amount = hit.has(Tags.PIERCING) ? Math.max(amount, taken) : taken;
        }
        return amount;
    }

    private long changedBy(HeldTrait held, Hit hit, Function<Trait, Long> question) {
        Effect<UnitType> effect = held.effect();
        long power = effect == null ? 0 : effect.power();
        long amount = Math.max(0, round.runAs(held.author(), held.plugin(), () -> question.apply(held.trait())));
        if (amount < hit.amount()) {
            noteInfluence(held);
        }
        if (effect != null && effect.power() < power) {
            // Wearing a shield down leads somewhere.
            round.markActive();
        }
        return amount;
    }

    private <R> R ask(HeldTrait held, Function<Trait, R> question) {
        return round.probe(held.plugin(), () -> question.apply(held.trait()));
    }

    /** A condition runs out, so what it changed may go otherwise in a later round. */
    private void noteInfluence(HeldTrait held) {
        if (held.effect() != null) {
            round.markUnsettled();
        }
    }

    private boolean areGranted() {
        return round.uses(Feature.AURAS) || round.uses(Feature.CONDITIONS);
    }

    private void addConditions(Entity<UnitType> unit, List<HeldTrait> held) {
        if (!round.uses(Feature.CONDITIONS)) {
            return;
        }
        List<Effect<UnitType>> effects = new ArrayList<>(unit.world().effects().on(unit));
        if (unit.type().standsOnCells() && unit.isAlive()) {
            effects.addAll(unit.world().effects().under(unit));
        }
        for (Effect<UnitType> effect : effects) {
            if (effect.type() instanceof Condition condition) {
                Trait trait = round.probe(
                        effect,
                        () -> Objects.requireNonNull(
                                condition.trait(new ActiveEffect(round, effect)), "trait() returned null"));
                held.add(new HeldTrait(trait, unit, effect));
            }
        }
    }

    private void addAuras(Entity<UnitType> entity, List<HeldTrait> held) {
        if (!round.uses(Feature.AURAS)) {
            return;
        }
        Unit unit = round.unit(entity);
        for (Unit holder : round.inSpawningOrder(entity.within(this::auraRange))) {
            for (Aura aura : holder.type().auras()) {
                Trait trait = round.probe(holder.type(), () -> Optional.ofNullable(aura.traitFor(holder, unit)))
                        .orElse(null);
                if (trait != null) {
                    held.add(new HeldTrait(trait, holder.entity(), null));
                }
            }
        }
    }

    private Range auraRange(UnitType type) {
        Long reach = type.auras().isEmpty() ? null : round.world().values().get(type.auraReachKey());
        return reach == null ? Range.NONE : new Range(0, reach);
    }
}
