package dev.cellwar.testkit.cellwar;

import static dev.cellwar.rules.cellwar.AimedAbility.move;
import static dev.cellwar.rules.cellwar.AimedAbility.onItself;
import static dev.cellwar.rules.cellwar.UnitAbility.advance;
import static dev.cellwar.rules.cellwar.UnitAbility.stay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Infantry;
import dev.cellwar.rules.cellwar.Target;
import dev.cellwar.rules.cellwar.UnitAbility;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import java.lang.reflect.Field;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Each law against a unit that breaks it. The rules keep some so well that it takes reflection. */
class BrokenUnitsTest {
    private static final UnitType BROKEN = UnitType.named("broken");
    private static final Attribute COUNT = new Attribute("count");

    private final AtomicInteger calls = new AtomicInteger();

    private static String failure(String law, UnitType type) {
        return UnitLaws.named("broken", List.<UnitPlugin>of(() -> type))
                .result(law)
                .failure()
                .orElseThrow(() -> new AssertionError(law + " holds"));
    }

    private static UnitAbility waitIf(Predicate<Entity<UnitType>> test) {
        return new UnitAbility("wait", Target.ITSELF) {
            @Override
            public boolean applies(Entity<UnitType> unit) {
                return test.test(unit);
            }

            @Override
            public void perform(Entity<UnitType> unit, Direction direction) {}
        };
    }

    private static void force(Object holder, String name, Object value) {
        try {
            Field field = holder.getClass().getDeclaredField(name);
            field.setAccessible(true);
            field.set(holder, value);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Test
    void aUnitThatThrowsShrinksToTwoUnitsAndAFewMoves() {
        UnitType type = BROKEN.abilities(onItself("jam", unit -> unit.get(COUNT)));

        String failure = failure("No faults", type);

        assertThat(failure)
                .contains("unit broken failed", "broken has no attribute count")
                .containsPattern("\"units\":\"\\S+ \\S+\"");
        assertThat(failure.lines().filter(line -> line.contains(" plays "))).hasSizeBetween(1, 3);
        assertThatThrownBy(UnitLaws.named("broken", List.<UnitPlugin>of(() -> type))::check)
                .isInstanceOf(AssertionError.class)
                .hasMessage(failure)
                .hasRootCauseInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aUnitThatNeverRunsOutOfActions() {
        assertThat(failure("Turns", BROKEN.abilities(onItself("again", unit -> unit.setActionsLeft(1)))))
                .contains("does not end");
    }

    @Test
    void aUnitThatStandsOnAnother() {
        UnitType type = BROKEN.abilities(stay("mount", unit -> {
            Entity<UnitType> other = unit.world().entities().get(0);
            force(unit, "x", other.x());
            force(unit, "y", other.y());
        }));

        assertThat(failure("Cells", type)).contains("which is not its own");
    }

    @Test
    void aUnitThatBringsBackALostId() {
        UnitType type = BROKEN.abilities(stay("flicker", unit -> {
            var world = unit.world();
            Entity<UnitType> last = world.entity(world.created());
            if (last == null) {
                force(world, "created", world.created() - 1);
                unit.remove();
                world.spawn(Infantry.TYPE, unit.owner(), unit.x(), unit.y());
            } else {
                last.remove();
            }
        }));

        assertThat(failure("The lost", type)).contains("is back on the map");
    }

    @Test
    void aUnitThatHidesALoss() {
        UnitType type = BROKEN.abilities(stay("vanish", unit -> {
            unit.remove();
            unit.world().takeRemoved();
        }));

        assertThat(failure("Losses", type)).contains("but found []");
    }

    @Test
    void aUnitWhoseStateNoViewShows() {
        Key<Boolean> lit = new Key<>("lit", Boolean.class);
        UnitType type = BROKEN.abilities(stay("fuse", unit -> {
            if (unit.world().values().get(lit, unit) != null) {
                unit.become(Infantry.TYPE);
            }
            unit.world().values().set(lit, unit, true);
        }));

        assertThat(failure("Previews", type)).contains("after a previewed move", "Infantry");
    }

    @Test
    void aUnitThatCountsTheWholeMap() {
        UnitType type = BROKEN.attribute(COUNT, 0)
                .abilities(onItself(
                        "census", unit -> unit.set(COUNT, unit.within(255).size())));

        assertThat(failure("Far unit", type)).containsPattern("adding .:infantry@.* changed the map");
    }

    @Test
    void unitsThatNumberThemselvesAsTheyAreLoaded() {
        UnitPlugin first =
                () -> BROKEN.attribute(COUNT, calls.getAndIncrement() % 2).abilities(advance());
        UnitPlugin second = () -> UnitType.named("other").attribute(COUNT, calls.getAndIncrement() % 2);

        assertThat(UnitLaws.named("broken", List.of(first, second))
                        .result("Jar order")
                        .failure())
                .hasValueSatisfying(failure -> assertThat(failure).contains("with the jars in another order"));
    }

    @Test
    void aUnitThatSensesWhatTheFogHides() {
        UnitType type = BROKEN.abilities(
                advance(),
                waitIf(unit ->
                        unit.world().entities().stream().mapToLong(Entity::x).sum() % 2 == 0));

        assertThat(failure("Discreet", type)).contains("may not know").containsPattern("\"units\":\"\\S+ \\S+\"");
    }

    @Test
    void aUnitThatKeepsItsStateInAField() {
        UnitType type = BROKEN.attribute(COUNT, 0)
                .abilities(onItself("count", unit -> unit.set(COUNT, calls.incrementAndGet())));

        for (String law : List.of("Repeatable", "Durable", "Reversible")) {
            assertThat(failure(law, type)).startsWith(law + " is broken");
        }
    }

    @Test
    void aUnitWhoseConditionWavers() {
        UnitType type = BROKEN.abilities(move().onlyIf(unit -> calls.incrementAndGet() % 7 != 0));

        assertThat(failure("Legal", type)).startsWith("Legal is broken");
    }

    @Test
    void aUnitThatChangesWhileItIsAsked() {
        UnitType type = BROKEN.attribute(COUNT, 0).abilities(advance(), waitIf(unit -> {
            unit.set(COUNT, unit.get(COUNT) + 1);
            return false;
        }));

        assertThat(failure("Atomic", type)).startsWith("Atomic is broken");
    }

    @Test
    void aUnitThatHoldsUpTheTurnWithNoMove() {
        Chance whim = Chance.seeded(1);
        UnitType type = BROKEN.abilities(waitIf(unit -> whim.below(2) == 0));

        assertThat(failure("Live", type)).startsWith("Live is broken");
    }

    @Test
    void anUnknownUnitIsNamedWithTheKnownOnes() {
        assertThatThrownBy(() -> UnitLaws.named("tank"))
                .isInstanceOf(BadInputException.class)
                .hasMessage("unknown unit 'tank'; choose from factory, fortification, infantry");
    }

    @Test
    void aSoundUnitHasOneResultForEachLawAndNoFailure() {
        assertThat(UnitLaws.named("infantry").games(3).results())
                .hasSize(15)
                .allSatisfy(result -> assertThat(result.failure()).isEmpty());
    }
}
