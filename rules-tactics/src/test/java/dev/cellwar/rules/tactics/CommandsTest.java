package dev.cellwar.rules.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.rules.tactics.units.Raven;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class CommandsTest {
    record Command(String usage, BiConsumer<Setup, long[]> body) implements CommandPlugin {
        @Override
        public void run(Setup setup, long[] fields) {
            body.accept(setup, fields);
        }
    }

    @Test
    void aCommandCanDoToAUnitWhatAUnitsCodeCan() {
        Command wound = new Command(
                "WOUND id [damage]", (setup, fields) -> setup.order(fields[0], unit -> unit.damage(unit, fields[1])));

        assertThat(BattleLog.of(rules(wound, "SPAWN_RAVEN 1 0 0 9 1\nwound 1 4\nWOUND 1"), 1))
                .contains(
                        "[0] UNIT_ATTACKED attackerUnitId=1 targetUnitId=1 damage=4 targetHp=5", "damage=0 targetHp=5");
    }

    @Test
    void aCommandsRefusalGetsItsLineAndItsFaultItsName() {
        Command picky =
                new Command("PICKY n", (setup, fields) -> BadInputException.requireRange("n", 9 / fields[0], 0, 1));

        assertThatThrownBy(() -> rules(picky, "PICKY 1")).hasMessageStartingWith("line 2: n must be");
        assertThatThrownBy(() -> rules(picky, "PICKY 0"))
                .isInstanceOf(PluginException.class)
                .hasMessageStartingWith("command PICKY failed");
    }

    @Test
    void aNameThatIsTakenOrAUsageThatCannotBeReadFailsAtLoad() {
        assertThatThrownBy(() -> rules(new Command("TEAM n", (setup, fields) -> {}), ""))
                .hasMessageContainingAll("claimed by both", "CommandsTest");
        assertThatThrownBy(() -> rules(new Command("SPAWN_RAVEN", (setup, fields) -> {}), ""))
                .hasMessageContaining("both the unit raven and");
        assertThatThrownBy(() -> rules(new Command("go [a] b", (setup, fields) -> {}), ""))
                .hasMessageContaining("has the usage 'go [a] b'");
    }

    @Test
    void aBuilderInWhichACommandFailedHalfwayBuildsNothing() {
        ScenarioBuilder builder = Scenario.onMap(3, 3);
        Command half = new Command("HALF", (setup, fields) -> {
            setup.holdBack(1);
            setup.team(1, 1);
        });

        assertThatThrownBy(() -> builder.command(half)).hasMessageStartingWith("HALF names unit 1");
        assertThatThrownBy(builder::build).hasMessageStartingWith("HALF failed halfway");
    }

    private static Tactics rules(Command command, String lines) {
        return Tactics.of(List.of(new Raven()), List.of(command), new TacticsOptions("CREATE_MAP 3 3\n" + lines, 9));
    }
}
