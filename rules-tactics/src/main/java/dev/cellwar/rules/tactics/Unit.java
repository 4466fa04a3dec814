package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import dev.cellwar.core.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A unit in a running battle, as abilities and effects see it. Do not keep it past the call.
 *
 * <p>Damage and healing are noted, and land when the action or the round's effects are done. The
 * mechanics then merge them, log them and take the dead away.
 */
public final class Unit {
    static final Range ADJACENT = new Range(1, 1);

    private final Round round;
    private final Entity<UnitType> entity;

    Unit(Round round, Entity<UnitType> entity) {
        this.round = round;
        this.entity = entity;
    }

    /** Returns the id that the scenario gave it. */
    public long id() {
        return entity.get(Attributes.ID);
    }

    /** Returns the cells that it covers. */
    public Area area() {
        return entity.area();
    }

    /** Returns the value of one of its attributes. */
    public long get(Attribute attribute) {
        return entity.get(attribute);
    }

    /** Changes one of its fields other than hit points, which change through damage and healing alone. */
    public void set(Attribute attribute, long value) {
        if (attribute.equals(Attributes.HP) || !entity.type().fields().contains(attribute)) {
            throw new IllegalArgumentException("the " + attribute.name() + " of a " + entity.type() + " cannot be set");
        }
        entity.set(attribute, value);
    }

    /** Returns whether it has fewer hit points than it began with. */
    public boolean isWounded() {
        return get(Attributes.HP) < get(Attributes.STARTING_HP);
    }

    /** Returns whether an effect of this kind is on it. */
    public boolean isUnder(LastingEffect kind) {
        return entity.world().effects().on(entity).stream()
                .anyMatch(effect -> effect.type().id().equals(kind.id()));
    }

    /** Returns whether no unit stands in a cell beside it. One that flies is nobody's neighbour. */
    public boolean hasNoNeighbour() {
        return entity.within(type -> type.flies() ? Range.NONE : ADJACENT).isEmpty();
    }

    /** Returns the other units that it could target with an action of some kind, such as {@link Tags#SHOT}. */
    public List<Unit> targets(Tag kind, Range range) {
        return range.isEmpty()
                ? List.of()
                : new UnitsInRange(round, entity.within(type -> type.targetedAt(kind, range)));
    }

    /** Returns the units on some cells, in order of creation, without those that fly or are invulnerable. */
    public List<Unit> standingOn(Area cells) {
        return round.standingOn(cells);
    }

    /** Returns whether a hit would cost it anything, after its traits. */
    public boolean isHurtBy(long amount, Tag... tags) {
        return afterTraits(new Hit(amount, List.of(tags))) > 0;
    }

    /** Deals damage to a unit. An attack for 0 is logged too. */
    public void damage(Unit target, long amount, Tag... tags) {
        if (!target.entity.type().isInvulnerable()) {
            long taken = target.damageFrom(new Hit(amount, List.of(tags)));
            round.hitPointChanges().damage(id(), target.entity, taken);
            if (taken > 0) {
                round.markActive();
            }
        }
    }

    /** Restores a unit's hit points, up to those that it began with. */
    public void heal(Unit target, long amount) {
        round.hitPointChanges().heal(id(), target.entity, amount);
    }

    /** Puts an effect on a unit, with this one as its source. */
    public void cause(LastingEffect effect, Unit bearer, long power) {
        entity.world().effects().add(requireDeclared(effect), entity, bearer.entity, power);
    }

    /** Puts an effect on those of some cells that are on the map, with this unit as its source. */
    public void cause(LastingEffect effect, Area cells, long power) {
        World<UnitType> world = entity.world();
        long x = Math.max(0, cells.x());
        long y = Math.max(0, cells.y());
        long width = lengthOnMap(cells.x(), cells.width(), world.width());
        long height = lengthOnMap(cells.y(), cells.height(), world.height());
        if (width > 0 && height > 0) {
            world.effects().add(requireDeclared(effect), entity, new Area(x, y, width, height), power);
        }
    }

    /** Returns whether another handle stands for the same unit. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Unit unit && unit.entity.equals(entity);
    }

    @Override
    public int hashCode() {
        return entity.id();
    }

    Entity<UnitType> entity() {
        return entity;
    }

    Round round() {
        return round;
    }

    /** Passes a hit through its traits and the effects that react to it, and returns what is left. */
    long damageFrom(Hit hit) {
        long amount = afterTraits(hit);
        for (Effect<UnitType> reached : entity.world().effects().announce(entity, hit.tags())) {
            ActiveEffect effect = new ActiveEffect(round, reached);
            amount = Math.max(0, effect.type().react(effect, this, new Hit(amount, hit.tags())));
        }
        return amount;
    }

    /** Adds only numbers of opposite signs, so that a span of any length cannot overflow. */
    private static long lengthOnMap(long start, long length, long side) {
        return start < 0 ? Math.min(side, start + length) : Math.min(side - start, length);
    }

    private long afterTraits(Hit hit) {
        long amount = entity.type().isInvulnerable() ? 0 : hit.amount();
        for (Trait trait : entity.type().traits()) {
            amount = Math.max(0, trait.damageTaken(this, new Hit(amount, hit.tags())));
        }
        return amount;
    }

    private LastingEffect requireDeclared(LastingEffect effect) {
        for (LastingEffect declared : entity.type().effects()) {
            if (declared.id().equals(effect.id())) {
                return effect;
            }
        }
        throw new IllegalArgumentException("no ability lists the effect " + effect.id() + " in its effects()");
    }
}
