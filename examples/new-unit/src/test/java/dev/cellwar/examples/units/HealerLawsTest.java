package dev.cellwar.examples.units;

import dev.cellwar.testkit.tactics.UnitLaws;
import org.junit.jupiter.api.Test;

class HealerLawsTest {
    @Test
    void theHealerObeysTheUnitLaws() {
        UnitLaws.of(new Healer()).check();
    }
}
