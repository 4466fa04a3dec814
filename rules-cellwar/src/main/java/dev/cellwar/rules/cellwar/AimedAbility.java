package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Range;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * An ability put together from what it aims at, its reach, its conditions and its effect. It reaches the
 * neighbouring cells unless {@link #at} says otherwise. It is immutable: each setting returns a new one.
 *
 * <p>Where it could be confused with another of the unit's abilities, the player picks it by name, with a
 * {@link CellWarMove.Choice}.
 */
public final class AimedAbility extends UnitAbility {
    private static final int LONGEST_REACH = 255;
    private static final Range NEIGHBOURS = new Range(1, 1);

    /** What a vector, from the unit's top left cell, points at. */
    private enum Aim {
        /** Nothing: this is {@link UnitAbility#stay}, which is tried in order like a subclass. */
        STAY,
        /** A cell, or the top left cell of something to be made. */
        PLACE,
        /** Where the unit's own top left cell would go. */
        DESTINATION
    }

    /** The side is that of the square at a {@link Aim#PLACE}. */
    private record Reach(Aim aim, Set<Target> targets, Range range, int side) {}

    private interface Effect {
        void perform(Entity<UnitType> unit, int dx, int dy);
    }

    private final Reach reach;
    private final Predicate<Piece> condition;
    private final BiPredicate<Piece, Cell> targetCondition;
    private final Effect effect;

    private AimedAbility(
            String id,
            Reach reach,
            Predicate<Piece> condition,
            BiPredicate<Piece, Cell> targetCondition,
            Effect effect) {
        super(id, reach.targets().toArray(Target[]::new));
        this.reach = reach;
        this.condition = condition;
        this.targetCondition = targetCondition;
        this.effect = effect;
    }

    private static AimedAbility of(String id, Aim aim, int side, BiConsumer<Piece, Cell> effect, Target... targets) {
        if (!UnitType.isName(id) || targets.length == 0 || List.of(targets).contains(Target.EDGE)) {
            throw new IllegalArgumentException(
                    "the ability " + id + " needs a lower-case name, and targets on the map");
        }
        Reach reach = new Reach(aim, Set.copyOf(List.of(targets)), NEIGHBOURS, side);
        return new AimedAbility(id, reach, unit -> true, (unit, cell) -> true, (unit, dx, dy) -> {
            Scope scope = Scope.acting(unit);
            effect.accept(scope.piece(unit), scope.cell(unit.x() + dx, unit.y() + dy));
        });
    }

    /** It shares this class so that a name which it has taken, such as "build", stays free for others. */
    static UnitAbility staying(String id, Consumer<Entity<UnitType>> result) {
        Reach reach = new Reach(Aim.STAY, Set.of(Target.ITSELF), NEIGHBOURS, 1);
        return new AimedAbility(id, reach, unit -> true, (unit, cell) -> true, (unit, dx, dy) -> result.accept(unit));
    }

    /** Does something on the vector (0,0). */
    public static AimedAbility onItself(String id, Consumer<Piece> effect) {
        return onCell(id, (unit, cell) -> effect.accept(unit), Target.ITSELF);
    }

    /** Does something to a cell that holds one of these kinds of target. */
    public static AimedAbility onCell(String id, BiConsumer<Piece, Cell> effect, Target... targets) {
        return of(id, Aim.PLACE, 1, effect, targets);
    }

    /** Does something to a piece in sight: an enemy, a friend, a neutral thing or itself, as the targets say. */
    public static AimedAbility onPiece(String id, BiConsumer<Piece, Piece> effect, Target... targets) {
        if (List.of(targets).contains(Target.EMPTY) || List.of(targets).contains(Target.UNSEEN)) {
            throw new IllegalArgumentException("the ability " + id + " aims at cells, so it needs onCell");
        }
        return onCell(id, (unit, cell) -> effect.accept(unit, cell.piece().orElseThrow()), targets);
    }

    /** Moves to an empty cell in sight, over whatever lies between, and never attacks. Its name is "move". */
    public static AimedAbility move() {
        return of("move", Aim.DESTINATION, 1, Piece::moveTo, Target.EMPTY);
    }

    /** {@linkplain Piece#make Makes} something on empty cells in sight. Its name is as in "make_infantry". */
    public static AimedAbility make(UnitType type) {
        return of(
                "make_" + type.id(), Aim.PLACE, type.footprint(), (unit, cell) -> unit.make(type, cell), Target.EMPTY);
    }

    /** Sets the distances that it reaches, from 1 to 255, counted from the unit's nearest cell. */
    public AimedAbility at(int nearest, int farthest) {
        if (nearest < 1 || farthest < nearest || farthest > LONGEST_REACH) {
            throw new IllegalArgumentException("the ability " + id() + " needs distances from 1 to " + LONGEST_REACH
                    + ", not " + nearest + " to " + farthest);
        }
        Reach other = new Reach(reach.aim(), reach.targets(), new Range(nearest, farthest), reach.side());
        return new AimedAbility(id(), other, condition, targetCondition, effect);
    }

    /** Adds a condition on the unit. */
    public AimedAbility onlyIf(Predicate<Piece> test) {
        return new AimedAbility(id(), reach, condition.and(test), targetCondition, effect);
    }

    /** Adds a condition on the unit and the cell that it aims at. */
    public AimedAbility onlyAt(BiPredicate<Piece, Cell> test) {
        return new AimedAbility(id(), reach, condition, targetCondition.and(test), effect);
    }

    /** Adds a condition on the piece that it aims at, which must be in sight. */
    public AimedAbility onlyOn(Predicate<Piece> test) {
        return onlyAt((unit, cell) -> cell.piece().filter(test).isPresent());
    }

    /** Adds an effect on the unit afterwards, such as using up ammunition. It is skipped if the unit is lost. */
    public AimedAbility then(Consumer<Piece> afterwards) {
        return new AimedAbility(id(), reach, condition, targetCondition, (unit, dx, dy) -> {
            effect.perform(unit, dx, dy);
            if (unit.isAlive()) {
                afterwards.accept(Scope.acting(unit).piece(unit));
            }
        });
    }

    @Override
    public boolean applies(Entity<UnitType> unit) {
        return condition.test(Scope.asking(unit).piece(unit));
    }

    @Override
    public void perform(Entity<UnitType> unit, Direction direction) {
        perform(unit, direction.dx(), direction.dy());
    }

    void perform(Entity<UnitType> unit, int dx, int dy) {
        effect.perform(unit, dx, dy);
    }

    @Override
    boolean isTriedInOrder() {
        return reach.aim() == Aim.STAY;
    }

    @Override
    boolean canTarget(Entity<UnitType> unit, int dx, int dy) {
        long x = unit.x() + dx;
        long y = unit.y() + dy;
        boolean fits = (dx == 0 && dy == 0) ? aimsAt(Target.ITSELF) : reaches(unit, x, y);
        Scope scope = Scope.asking(unit);
        return fits && targetCondition.test(scope.piece(unit), scope.cell(x, y));
    }

    private boolean reaches(Entity<UnitType> unit, long x, long y) {
        boolean moves = reach.aim() == Aim.DESTINATION;
        int side = moves ? unit.type().footprint() : reach.side();
        long distance = moves
                ? Math.max(Math.abs(x - unit.x()), Math.abs(y - unit.y()))
                : unit.area().distanceTo(new Area(x, y, side, side));
        return reach.range().contains(distance) && aimsAt(Target.inSquare(unit, x, y, side));
    }

    /** Returns a limit for each part of its vectors, in a unit of some size. */
    int longestVector(int size) {
        return aimsBeyondItself() ? (int) reach.range().max() + Math.max(size, reach.side()) - 1 : 0;
    }

    /** Returns whether one vector could serve both this and another ability of a unit of some size. */
    boolean overlaps(UnitAbility other, int size) {
        if (aimsAt(Target.ITSELF) && other.aimsAt(Target.ITSELF)) {
            return true;
        }
        Range range = other instanceof AimedAbility aimed ? aimed.reach.range() : NEIGHBOURS;
        int side = other instanceof AimedAbility aimed ? aimed.reach.side() : 1;
        Set<Target> cells = EnumSet.complementOf(EnumSet.of(Target.ITSELF));
        if (size > 1 || side > 1 || reach.side() > 1) {
            // One vector then means different cells to the two.
            return aimsBeyondItself() && cells.stream().anyMatch(other::aimsAt);
        }
        return range.min() <= reach.range().max()
                && reach.range().min() <= range.max()
                && cells.stream().anyMatch(target -> aimsAt(target) && other.aimsAt(target));
    }

    private boolean aimsBeyondItself() {
        return !reach.targets().equals(Set.of(Target.ITSELF));
    }
}
