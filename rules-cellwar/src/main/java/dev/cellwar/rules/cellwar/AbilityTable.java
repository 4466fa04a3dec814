package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarMove.Choice;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a type's abilities serves which move. Its questions run the plug-in's conditions. */
final class AbilityTable {
    private final int size;
    /** Of these, the first that applies serves a direction. */
    private final List<UnitAbility> inOrder;

    private final @Nullable UnitAbility[] firstByTarget = new UnitAbility[Target.values().length];
    /** A vector alone tells these apart from each other and from those in order. */
    private final List<AimedAbility> byVector;

    private final List<AimedAbility> byName;
    private final boolean onlyDirections;
    /** Whether those in order are all advance or stay, which have no conditions to ask. */
    private final boolean alwaysApply;

    AbilityTable(List<UnitAbility> abilities, int size) {
        this.size = size;
        inOrder = abilities.stream().filter(UnitAbility::isTriedInOrder).toList();
        alwaysApply =
                inOrder.stream().allMatch(ability -> ability instanceof Advance || ability instanceof AimedAbility);
        for (Target target : Target.values()) {
            firstByTarget[target.ordinal()] = first(inOrder, ability -> ability.aimsAt(target));
        }
        List<AimedAbility> unnamed = new ArrayList<>();
        List<AimedAbility> named = new ArrayList<>();
        for (UnitAbility ability : abilities) {
            if (ability instanceof AimedAbility aimed && !aimed.isTriedInOrder()) {
                boolean needsName = Stream.of(inOrder, unnamed, named)
                        .flatMap(List::stream)
                        .anyMatch(other -> aimed.overlaps(other, size));
                (needsName ? named : unnamed).add(aimed);
            }
        }
        byVector = List.copyOf(unnamed);
        byName = List.copyOf(named);
        onlyDirections = size == 1 && byVector.isEmpty() && byName.isEmpty();
    }

    /** Returns whether the nine directions say all that there is to say about its moves. */
    boolean hasOnlyDirections() {
        return onlyDirections;
    }

    /** Returns the longest part that a vector of an ability can have: of those known by name, or of the others. */
    int longestVector(@Nullable String name) {
        return (name == null ? byVector : byName)
                .stream()
                        .filter(ability -> name == null || ability.id().equals(name))
                        .mapToInt(ability -> ability.longestVector(size))
                        .max()
                        .orElse(0);
    }

    /** Returns the names that a {@link Choice} may have. */
    List<String> names() {
        return byName.stream().map(UnitAbility::id).toList();
    }

    /** Returns the ability for each target if that decides it, as it does for the standard units, or else null. */
    @Nullable
    UnitAbility @Nullable [] byTargetAlone() {
        return onlyDirections && alwaysApply ? firstByTarget.clone() : null;
    }

    /** Returns the ability that serves every legal direction but staying, if there is just one, or else null. */
    @Nullable
    UnitAbility towardsAnyNeighbour() {
        List<UnitAbility> outward = inOrder.stream()
                .filter(ability -> !(ability instanceof AimedAbility))
                .toList();
        return onlyDirections && outward.size() == 1 ? outward.get(0) : null;
    }

    @Nullable
    UnitAbility forDirection(Entity<UnitType> unit, Direction direction) {
        UnitAbility ability = firstInOrder(unit, direction);
        return ability != null || onlyDirections ? ability : firstAimed(byVector, unit, direction.dx(), direction.dy());
    }

    @Nullable
    UnitAbility forVector(Entity<UnitType> unit, int dx, int dy) {
        return Direction.isVector(dx, dy)
                ? forDirection(unit, Direction.of(dx, dy))
                : firstAimed(byVector, unit, dx, dy);
    }

    @Nullable
    UnitAbility forChoice(Entity<UnitType> unit, Choice choice) {
        List<AimedAbility> named = byName.stream()
                .filter(ability -> ability.id().equals(choice.ability()))
                .toList();
        return firstAimed(named, unit, choice.dx(), choice.dy());
    }

    /** Returns a unit's moves up to a number: by ability, and then row by row. */
    List<Order> orders(Entity<UnitType> unit, int most) {
        List<Order> orders = new ArrayList<>();
        for (int i = 0; i < Direction.COUNT && orders.size() < most; i++) {
            Direction direction = Direction.at(i);
            UnitAbility ability = firstInOrder(unit, direction);
            if (ability != null) {
                orders.add(new Order(ability.id(), direction.dx(), direction.dy(), new Action(unit.id(), direction)));
            }
        }
        byVector.forEach(ability -> addOrders(orders, most, unit, ability, false));
        byName.forEach(ability -> addOrders(orders, most, unit, ability, true));
        return orders;
    }

    private void addOrders(List<Order> orders, int most, Entity<UnitType> unit, AimedAbility ability, boolean named) {
        if (orders.size() == most || !ability.applies(unit)) {
            return;
        }
        int longest = ability.longestVector(size);
        int left = (int) Math.max(-longest, -unit.x());
        int right = (int) Math.min(longest, unit.world().width() - 1 - unit.x());
        int bottom = (int) Math.min(longest, unit.world().height() - 1 - unit.y());
        for (int dy = (int) Math.max(-longest, -unit.y()); dy <= bottom; dy++) {
            for (int dx = left; dx <= right && orders.size() < most; dx++) {
                if (ability.canTarget(unit, dx, dy)) {
                    Choice choice = named ? new Choice(unit.id(), dx, dy, ability.id()) : null;
                    if (choice == null) {
                        orders.add(new Order(ability.id(), dx, dy, new Action(unit.id(), dx, dy)));
                    } else if (ability.equals(forChoice(unit, choice))) {
                        // Of two with one name, such as a step and a longer move, the first serves.
                        orders.add(new Order(ability.id(), dx, dy, choice));
                    }
                }
            }
        }
    }

    private @Nullable UnitAbility firstInOrder(Entity<UnitType> unit, Direction direction) {
        Target target = Target.of(unit, direction);
        UnitAbility first = target == null ? null : firstByTarget[target.ordinal()];
        return alwaysApply || first == null || first.applies(unit)
                ? first
                : first(inOrder, ability -> ability.aimsAt(target) && ability.applies(unit));
    }

    private static @Nullable UnitAbility firstAimed(
            List<AimedAbility> abilities, Entity<UnitType> unit, int dx, int dy) {
        return first(abilities, ability -> ability.applies(unit) && ability.canTarget(unit, dx, dy));
    }

    private static @Nullable UnitAbility first(List<? extends UnitAbility> abilities, Predicate<UnitAbility> test) {
        return abilities.stream().filter(test).findFirst().orElse(null);
    }
}
