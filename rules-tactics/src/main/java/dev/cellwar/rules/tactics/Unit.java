package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.TURNS;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Modifier;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A unit in a running battle, living or dead, as abilities, traits and effects see it. Do not keep it past the call.
 *
 * <p>Damage, healing, moves, spawns and deaths are asked for, and land in that order of asking once the action, the
 * reactions to a wave, or the round's effects are done. The mechanics then merge them and log them, and drop what
 * has become impossible. Everything else happens at once. While a plug-in is only being asked a question, nothing
 * that it asks for happens.
 */
public final class Unit {
    static final Range ADJACENT = new Range(1, 1);

    private final Round round;
    private final Entity<UnitType> entity;

    Unit(Round round, Entity<UnitType> entity) {
        this.round = round;
        this.entity = entity;
    }

    /** Returns its id in the scenario and the log. */
    public long id() {
        return entity.get(Attributes.ID);
    }

    /** Returns whether it has not died. A dead unit keeps its attributes, its side and its last place. */
    public boolean isAlive() {
        return entity.isAlive();
    }

    /** Returns whether it was spawned by {@linkplain Spawn#raising raising} a dead unit. */
    public boolean wasRaised() {
        return round.world().values().get(Population.RAISED, entity) != null;
    }

    /** Returns the draws of the battle. In a question, every draw is the highest, and is not logged. */
    public Chance chance() {
        return round.chance();
    }

    // Attributes

    /** Returns whether it has an attribute. */
    public boolean has(Attribute attribute) {
        return entity.has(attribute) || attribute.equals(TURNS);
    }

    /** Returns the value of an attribute, after all {@linkplain Modifier modifiers}; it must {@link #has have} it. */
    public long get(Attribute attribute) {
        long base = base(attribute);
        return round.traits().mayHaveAny(entity) ? round.traits().modified(this, attribute, base) : base;
    }

    /** Returns the value of one of its attributes, before modifiers. */
    public long base(Attribute attribute) {
        return attribute.name().equals(TURNS.name()) && !type().hasTurnsField() ? 1 : entity.get(attribute);
    }

    /** Changes the base of one of its fields or counters. Hit points change through damage and healing alone. */
    public void set(Attribute attribute, long value) {
        boolean counter = type().counters().contains(attribute);
        if (attribute.equals(HP) || !(counter || type().fields().contains(attribute))) {
            throw new IllegalArgumentException("the " + attribute.name() + " of a " + type() + " cannot be set");
        }
        if (round.acceptsRequests()) {
            if (counter && entity.get(attribute) != value) {
                round.markUnsettled();
            }
            entity.set(attribute, value);
            Placement.noteCard(entity);
        }
    }

    /** Returns the hit points that it began with. */
    public long startingHp() {
        return entity.get(Attributes.STARTING_HP);
    }

    /** Returns whether it has fewer hit points than it began with. */
    public boolean isWounded() {
        return entity.get(HP) < startingHp();
    }

    /** Remembers another unit under a tag, as one that it has helped or that it carries. */
    public void remember(Tag tag, Unit other) {
        if (round.acceptsRequests() && Memory.set(entity, tag, other.entity, true)) {
            round.markUnsettled();
        }
    }

    /** Stops remembering another unit under a tag. */
    public void forget(Tag tag, Unit other) {
        if (round.acceptsRequests() && Memory.set(entity, tag, other.entity, false)) {
            round.markUnsettled();
        }
    }

    /** Returns the units, living or dead, that it remembers under a tag, the earliest first. */
    public List<Unit> remembered(Tag tag) {
        return Memory.entityIds(entity, tag).map(round::unit).toList();
    }

    // Sides

    /** Returns the team that it fights for, if it has one. */
    public Optional<Long> team() {
        return Side.of(entity).teamNumber();
    }

    /** Returns whether another unit is on its side, as it is itself. */
    public boolean isAllyOf(Unit other) {
        return equals(other) || (round.uses(Feature.SIDES) && Side.of(entity).equals(Side.of(other.entity)));
    }

    /** Returns whether another unit is not on its side. */
    public boolean isEnemyOf(Unit other) {
        return !isAllyOf(other);
    }

    /** Makes it fight for the side that another is on now. */
    public void joinSideOf(Unit other) {
        if (round.acceptsRequests()) {
            Side.of(other.entity).borrow(entity);
            round.refreshFeatures();
            round.markUnsettled();
        }
    }

    /** Undoes {@link #joinSideOf}. */
    public void returnToOwnSide() {
        if (round.acceptsRequests()) {
            Side.returnToOwn(entity);
            round.markUnsettled();
        }
    }

    // Places

    /** Returns its top left cell. */
    public Cell cell() {
        return new Cell(entity.x(), entity.y());
    }

    /** Returns the cells that it covers. */
    public Area area() {
        return entity.area();
    }

    /** Returns whether it takes its cells, and does not fly. */
    public boolean isOnGround() {
        return !type().flies();
    }

    /** Returns the number of king's moves between its nearest cell and another's. */
    public long distanceTo(Unit other) {
        return area().distanceTo(other.area());
    }

    /** Returns whether a cell is on the map, and no ground unit takes it. */
    public boolean isFree(Cell cell) {
        return round.world().isFree(cell.x(), cell.y());
    }

    /** Returns the free cells beside it, clockwise from north. */
    public List<Cell> freeCellsBeside() {
        return Placement.freeCellsBeside(round.world(), area(), 1).toList();
    }

    /** Returns where one step straight away from another unit would take it, which may be taken or off the map. */
    public Cell cellAwayFrom(Unit other) {
        Area own = area();
        Area from = other.area();
        return cell().plus(
                        direction(own.x(), own.width(), from.x(), from.width()),
                        direction(own.y(), own.height(), from.y(), from.height()));
    }

    // Other units

    /** Returns whether no unit stands in a cell beside it. One that flies is nobody's neighbour. */
    public boolean hasNoNeighbour() {
        return adjacent().isEmpty();
    }

    /** Returns the ground units at distance 1, allies too, in spawning order. */
    public List<Unit> neighbours() {
        return round.inSpawningOrder(adjacent());
    }

    /** Returns all other living units up to some distance, whether or not they can be targeted, in spawning order. */
    public List<Unit> unitsWithin(long distance) {
        Range range = new Range(0, distance);
        return round.inSpawningOrder(entity.within(type -> range));
    }

    /** Returns the units that died up to some distance from it and have not been raised, in spawning order. */
    public List<Unit> fallenWithin(long distance) {
        Range range = new Range(0, distance);
        return round.inSpawningOrder(round.world().fallen().within(area(), type -> range));
    }

    /**
     * Returns the other units that it could target with an action of some kind. For {@link Tags#MELEE} and {@link
     * Tags#SHOT} those are enemies alone.
     */
    public List<Unit> targets(Tag kind, Range range) {
        boolean attack = kind.equals(Tags.MELEE) || kind.equals(Tags.SHOT);
        List<Unit> valid = Targets.of(this, kind, range, target -> !attack || isEnemyOf(target));
        return List.copyOf(round.traits().narrowed(this, kind, valid));
    }

    /** Returns the units on some cells, in order of creation, without those that fly or are invulnerable. */
    public List<Unit> standingOn(Area cells) {
        return round.standingOn(cells);
    }

    // Hit points

    /** Returns whether a hit from the unit whose code is running would cost it anything, after traits. */
    public boolean isHurtBy(long amount, Tag... tags) {
        Hit hit = new Hit(amount, List.of(tags));
        Unit attacker = round.actorOr(this);
        return round.probe(attacker.type(), () -> round.traits().damage(attacker, this, hit)) > 0;
    }

    /** Deals damage to a unit, ally or not. An attack for 0 is logged too. */
    public void damage(Unit target, long amount, Tag... tags) {
        if (!target.type().isInvulnerable() && mayHit(target)) {
            Hit hit = new Hit(amount, List.of(tags));
            long taken = target.damageFrom(this, hit);
            round.waves().ask(HitPointChange.damage(this, target, taken, hit.tags()));
            if (taken > 0) {
                round.markActive();
            }
        }
    }

    /** Restores a unit's hit points, up to those that it began with. */
    public void heal(Unit target, long amount) {
        Rehearsal rehearsal = round.rehearsal();
        if (rehearsal != null) {
            rehearsal.noteHealing(target);
        }
        round.waves().ask(HitPointChange.healing(this, target, amount));
    }

    // Effects

    /** Returns whether an effect of this kind is on it. */
    public boolean isUnder(LastingEffect kind) {
        return round.world().effects().on(entity).stream()
                .anyMatch(effect -> effect.type().id().equals(kind.id()));
    }

    /** Returns the effects on it, oldest first. */
    public List<ActiveEffect> effects() {
        return round.world().effects().on(entity).stream()
                .map(effect -> new ActiveEffect(round, effect))
                .toList();
    }

    /** Puts an effect on a unit, with this one as its source. */
    public void cause(LastingEffect effect, Unit bearer, long power) {
        Rehearsal rehearsal = round.rehearsal();
        if (rehearsal != null) {
            rehearsal.noteEffect(effect, this, bearer, power);
        }
        if (mayCause(effect)) {
            round.world().effects().add(effect, entity, bearer.entity, power);
        }
    }

    /** Puts an effect on those of some cells that are on the map, with this unit as its source. */
    public void cause(LastingEffect effect, Area cells, long power) {
        World<UnitType> world = round.world();
        long x = Math.max(0, cells.x());
        long y = Math.max(0, cells.y());
        long width = lengthOnMap(cells.x(), cells.width(), world.width());
        long height = lengthOnMap(cells.y(), cells.height(), world.height());
        if (width > 0 && height > 0 && mayCause(effect)) {
            world.effects().add(effect, entity, new Area(x, y, width, height), power);
        }
    }

    // Moving

    /** Returns whether it has room at a cell now, and no trait holds it back. */
    public boolean canMoveTo(Cell cell) {
        return Movement.isAllowed(this, cell);
    }

    /** Moves it straight to a cell, however far, if it {@linkplain #canMoveTo can} when the wave lands. */
    public void moveTo(Cell cell) {
        Objects.requireNonNull(cell, "cell");
        round.waves().ask(() -> Movement.displace(this, cell));
    }

    /** Makes it change places with another unit, if both can when the wave lands. */
    public void swapWith(Unit other) {
        Objects.requireNonNull(other, "other");
        round.waves().ask(() -> Movement.swap(this, other));
    }

    /** Returns where it is marching, if it is. */
    public Optional<Cell> goal() {
        return March.goalOf(entity);
    }

    /** Gives it a goal, as {@code MARCH} does, unless it never marches, has that goal, or the cell is off the map. */
    public void marchTo(Cell goal) {
        Objects.requireNonNull(goal, "goal");
        round.waves().ask(() -> {
            if (round.world().contains(goal.x(), goal.y()) && !goal().equals(Optional.of(goal))) {
                March.begin(this, goal);
            }
        });
    }

    // Spawning and dying

    /** Returns whether there is room now for a unit that this one would spawn. */
    public boolean canSpawn(Spawn spawn) {
        return spawn.findCell(entity).isPresent();
    }

    /** Makes a unit on this one's side, if there is room when the wave lands. It acts from the next round. */
    public void spawn(Spawn spawn) {
        Population.askToSpawn(this, spawn);
    }

    /** Makes it die without a hit, even if it is invulnerable. */
    public void die() {
        round.waves().ask(() -> {
            if (isAlive()) {
                Population.kill(this);
                round.markActive();
            }
        });
    }

    /**
     * Turns it into another type that takes as many cells. It keeps its id, hit points, side, effects and goal, and
     * the value of each attribute that both types have and the form does not give. The log has no line for it.
     */
    public void become(Spawn form) {
        if (round.acceptsRequests() && isAlive()) {
            Population.transform(this, form);
        }
    }

    // Turns

    /** Returns whether its turn in this round has begun or is past. */
    public boolean hasHadTurn() {
        return round.turns().hasBegun(entity);
    }

    /** Makes it sit out the next turn in which it would act. Lost turns add up. */
    public void loseTurn() {
        if (round.acceptsRequests()) {
            round.turnOn(Feature.LOST_TURNS);
            round.world().turn().lose(entity);
        }
    }

    /** Gives it one more turn, as soon as the present one is over. */
    public void gainTurn() {
        if (round.acceptsRequests()) {
            round.turns().gain(this);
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

    /** Returns its type and id, such as "hunter 2". */
    @Override
    public String toString() {
        return type() + " " + id();
    }

    UnitType type() {
        return entity.type();
    }

    Entity<UnitType> entity() {
        return entity;
    }

    Round round() {
        return round;
    }

    /** Returns whether a hit that it asks for is real, and has somebody to land on. */
    boolean mayHit(Unit target) {
        Rehearsal rehearsal = round.rehearsal();
        if (rehearsal != null) {
            rehearsal.noteDamage(target);
        }
        return round.acceptsRequests() && target.isAlive();
    }

    /** Passes a real hit through the traits of both units and the effects that react to it, and returns what is left. */
    long damageFrom(Unit attacker, Hit hit) {
        long amount = round.traits().damage(attacker, this, hit);
        for (Effect<UnitType> reached : round.world().effects().announce(entity, hit.tags())) {
            amount = new ActiveEffect(round, reached).react(this, new Hit(amount, hit.tags()));
        }
        return amount;
    }

    private List<Entity<UnitType>> adjacent() {
        return entity.within(type -> type.flies() ? Range.NONE : ADJACENT);
    }

    private boolean mayCause(LastingEffect effect) {
        if (!round.acceptsRequests()) {
            return false;
        }
        UnitType author = round.author();
        if (author != null && !author.declares(effect) && !type().declares(effect)) {
            throw new IllegalArgumentException("no ability lists the effect " + effect.id()
                    + " in its effects(), and the card does not name it in causes()");
        }
        if (effect instanceof Condition) {
            round.turnOn(Feature.CONDITIONS);
        }
        return true;
    }

    /** Returns 1 if a span lies wholly after another, -1 if wholly before, and 0 if they overlap. */
    private static int direction(long start, long length, long otherStart, long otherLength) {
        if (start >= otherStart + otherLength) {
            return 1;
        }
        return start + length <= otherStart ? -1 : 0;
    }

    /** Adds only numbers of opposite signs, so that a span of any length cannot overflow. */
    private static long lengthOnMap(long start, long length, long side) {
        return start < 0 ? Math.min(side, start + length) : Math.min(side - start, length);
    }
}
