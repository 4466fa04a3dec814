package dev.cellwar.rules.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.rules.tactics.BattleEvent.UnitAbilityUsed;
import dev.cellwar.rules.tactics.BattleEvent.UnitAttacked;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BattlePropertiesTest {
    @Test
    void generatedBattlesObeyTheRules() {
        Set<String> seen = new HashSet<>();
        for (int seed = 0; seed < 120; seed++) {
            seen.addAll(EventChecker.watch(Battles.rules(Battles.generated(seed), 2000), seed));
        }
        assertThat(seen).contains("UnitMoved", "MarchEnded", "UnitDied", "rending", "poison_arrows", "firewall");
    }

    @Test
    void generatedBattlesEnd() {
        for (int seed = 0; seed < 500; seed++) {
            var battle = Battles.finish(Match.start(Battles.rules(Battles.generated(seed), 2000), seed));
            assertThat(battle.outcome().map(Outcome::kind)).as("seed %d", seed).contains(Outcome.Kind.FINISHED);
        }
    }

    @Test
    void targetsAreDrawnEvenlyFromTheValidOnes() {
        // The tower reaches ground units at 2..8 and ravens at 1..7; nothing else on the map can attack.
        StringBuilder scenario = new StringBuilder("CREATE_MAP 40 40\nSPAWN_TOWER 0 15 15 1 1 8\n");
        Set<Long> valid = new HashSet<>();
        long id = 0;
        for (int x = 4; x < 30; x += 2) {
            for (int y = 4; y < 30; y += 2) {
                int distance = Math.max(Math.max(15 - x, x - 16), Math.max(15 - y, y - 16));
                boolean raven = ++id % 3 == 0 || distance == 0;
                scenario.append((raven ? "SPAWN_RAVEN " : "SPAWN_SWORDSMAN ") + id + " " + x + " " + y + " 9999 0\n");
                if (raven ? distance >= 1 && distance <= 7 : distance >= 2 && distance <= 8) {
                    valid.add(id);
                }
            }
        }
        int rounds = 40 * valid.size();

        Map<Long, Long> hits =
                Battles.events(Battles.rules(scenario.toString(), rounds), ChanceSource.seeded(5)).stream()
                        .filter(UnitAttacked.class::isInstance)
                        .collect(Collectors.groupingBy(
                                event -> ((UnitAttacked) event).targetUnitId(), Collectors.counting()));

        assertThat(hits.keySet()).isEqualTo(valid);
        double chiSquared = hits.values().stream()
                .mapToDouble(count -> Math.pow(count - 40.0, 2) / 40)
                .sum();
        assertThat(chiSquared).isCloseTo(valid.size() - 1, within(4 * Math.sqrt(2.0 * valid.size())));
    }

    @Test
    void anAbilityFiresAsOftenAsItsChanceSays() {
        for (String attacker : new String[] {
            "SPAWN_SWORDSMAN 1 1 0 9 1 %d 1", "SPAWN_HUNTER 1 2 0 9 1 1 2 %d 1", "SPAWN_MAGE 1 2 0 9 1 2 %d 1"
        }) {
            assertThat(abilitiesIn2000Rounds(attacker, 0)).isZero();
            assertThat(abilitiesIn2000Rounds(attacker, 300)).isCloseTo(600, within(80L));
            assertThat(abilitiesIn2000Rounds(attacker, 1000)).isEqualTo(2000);
            assertThat(abilitiesIn2000Rounds(attacker, 4294967295L)).isEqualTo(2000);
        }
    }

    private static long abilitiesIn2000Rounds(String attacker, long chance) {
        String scenario = "CREATE_MAP 3 1\nSPAWN_SWORDSMAN 2 0 0 99999 0\n" + attacker.formatted(chance);
        return Battles.events(Battles.rules(scenario, 2000), ChanceSource.seeded(chance)).stream()
                .filter(UnitAbilityUsed.class::isInstance)
                .count();
    }
}
