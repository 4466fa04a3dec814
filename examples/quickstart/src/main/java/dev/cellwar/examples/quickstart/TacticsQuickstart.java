package dev.cellwar.examples.quickstart;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.rules.tactics.units.Hunter;
import dev.cellwar.rules.tactics.units.Swordsman;
import java.util.Map;

/** Builds a battle without text, steps it, and listens to its events. */
public final class TacticsQuickstart {
    private TacticsQuickstart() {}

    public static void main(String[] args) {
        Scenario scenario = Scenario.onMap(10, 10)
                .spawn(new Swordsman(), 1, 0, 0, Map.of(HP, 20, STRENGTH, 4))
                .spawn(new Hunter(), 2, 9, 0, Map.of(HP, 10, Hunter.AGILITY, 3, STRENGTH, 1, RANGE, 4))
                .march(1, 9, 0)
                .build();

        var battle = new Tactics(scenario).start(ChanceSource.seeded(42), event -> {
            if (event instanceof BattleEvent.UnitDied died) {
                System.out.println("Unit " + died.unitId() + " dies in round " + died.round());
            }
        });
        while (battle.needsStep()) {
            battle.step();
        }
        System.out.println(battle.outcome().orElseThrow());
    }
}
