package dev.cellwar.testkit.tactics;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.onItself;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.Blow;
import dev.cellwar.rules.tactics.Cheats;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Each law against a unit that breaks it. */
class BrokenUnitsTest {
    private static final Attribute CHARGE = new Attribute("charge");
    private static final UnitType ROGUE = UnitType.named("rogue").fields(HP, STRENGTH);

    @Test
    void theStandardUnitsObeyEveryLaw() {
        assertThat(UnitLaws.named("hunter").games(30).results())
                .allMatch(result -> result.failure().isEmpty())
                .extracting(UnitLaws.Result::law)
                .containsExactly(
                        "No faults",
                        "Hit points",
                        "The dead",
                        "Cells",
                        "Far unit",
                        "Jar order",
                        "Legal",
                        "Atomic",
                        "Live",
                        "Repeatable",
                        "Durable",
                        "Reversible",
                        "Discreet");
    }

    @Test
    void anUnknownNameGetsTheListOfUnits() {
        assertThatThrownBy(() -> UnitLaws.named("hunetr"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("hunetr", "hunter, mage");
    }

    @Test
    void aUnitThatThrowsIsShrunkToAScenarioThatShowsIt() {
        UnitType rogue = striking((actor, target) -> actor.damage(target, 6 / actor.get(STRENGTH)));

        String failure = firstFailure(() -> rogue);

        assertThat(failure)
                .startsWith("No faults is broken by rogue: unit rogue failed")
                .contains("by zero");
        String scenario = failure.substring(failure.indexOf("CREATE_MAP"));
        assertThat(scenario.lines().count()).isLessThanOrEqualTo(4);
        assertThatThrownBy(() -> BattleLog.of(Army.with(() -> rogue).rules(scenario), 1))
                .hasMessageContaining("by zero");
    }

    @Test
    void anEndlessChainIsAFault() {
        UnitType rogue = ROGUE.actions(strike(STRENGTH)).trait(new Trait() {
            @Override
            public void onHitTaken(Unit unit, Blow blow) {
                unit.damage(blow.attacker(), 0);
            }
        });

        assertThat(firstFailure(() -> rogue)).startsWith("No faults").contains("an endless chain");
    }

    @Test
    void aBattleThatIsReportedAsEndlessIsNoFault() {
        UnitType pacer = ROGUE.actions(onItself(UnitAbility.of(
                "pace",
                (actor, itself) -> actor.freeCellsBeside().stream().limit(1).forEach(actor::moveTo))));

        assertThat(UnitLaws.of(() -> pacer).games(4).results())
                .allMatch(result -> result.failure().isEmpty());
    }

    @Test
    void hitPointsMustMatchTheEvents() {
        assertThat(firstFailure(() -> striking((actor, target) -> Cheats.loseHpUnlogged(target))))
                .startsWith("Hit points is broken by rogue");
    }

    @Test
    void theDeadNeverAct() {
        UnitType ghost = ROGUE.trait(new Trait() {
            @Override
            public void onDeath(Unit unit) {
                Cheats.logAbility(unit);
            }
        });

        assertThat(firstFailure(() -> ghost)).startsWith("The dead is broken").contains("uses haunt");
    }

    @Test
    void groundUnitsNeverShareACell() {
        assertThat(firstFailure(() -> striking((actor, target) -> Cheats.logMove(actor, target.cell()))))
                .startsWith("Cells is broken")
                .contains("share a cell");
    }

    @Test
    void aUnitMustNotFeelOneThatIsFarAway() {
        UnitType rogue = striking((actor, target) ->
                actor.damage(target, actor.unitsWithin(Long.MAX_VALUE).size()));

        assertThat(firstFailure(() -> rogue)).startsWith("Far unit is broken").contains("becomes");
    }

    @Test
    void aUnitThatWaitsMustKeepTheBattleGoingItself() {
        UnitAbility windUp = UnitAbility.of("wind_up", (actor, target) -> {
            actor.set(CHARGE, (actor.get(CHARGE) + 1) % 3);
            actor.damage(target, actor.get(CHARGE) == 0 ? 1 : 0);
        });

        assertThat(firstFailure(() -> ROGUE.optionalFields(CHARGE).actions(strike(windUp))))
                .startsWith("Far unit is broken")
                .contains("the battle ends after round");
        UnitLaws.of(() -> ROGUE.counter(CHARGE).actions(strike(windUp)))
                .games(10)
                .check();
    }

    @Test
    void theOrderOfJarsMustNotMatter() {
        AtomicInteger registered = new AtomicInteger();
        UnitPlugin rogue = () -> {
            int rank = registered.incrementAndGet();
            return striking((actor, target) -> actor.damage(target, rank));
        };

        assertThat(firstFailure(rogue)).startsWith("Jar order is broken");
    }

    @Test
    void stateHiddenInAFieldBreaksTheGeneralLaws() {
        AtomicInteger blows = new AtomicInteger();
        UnitType rogue = striking((actor, target) -> actor.damage(target, blows.incrementAndGet() % 3));

        assertThat(UnitLaws.of(() -> rogue).games(10).results())
                .filteredOn(result -> result.failure().isPresent())
                .extracting(UnitLaws.Result::law)
                .contains("Repeatable", "Durable")
                .doesNotContain("No faults", "Hit points");
    }

    private static UnitType striking(BiConsumer<Unit, Unit> blow) {
        return ROGUE.actions(strike(UnitAbility.of("blow", blow)), march());
    }

    private static String firstFailure(UnitPlugin unit) {
        return catchThrowableOfType(
                        AssertionError.class, () -> UnitLaws.of(unit).check())
                .getMessage();
    }
}
