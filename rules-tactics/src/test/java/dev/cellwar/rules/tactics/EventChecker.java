package dev.cellwar.rules.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.BattleEvent.MarchEnded;
import dev.cellwar.rules.tactics.BattleEvent.UnitAbilityUsed;
import dev.cellwar.rules.tactics.BattleEvent.UnitAttacked;
import dev.cellwar.rules.tactics.BattleEvent.UnitDied;
import dev.cellwar.rules.tactics.BattleEvent.UnitMoved;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows a battle by its events alone, and checks them against the rules and the view after each round. */
final class EventChecker {
    private final Map<Long, UnitView> spawned = new HashMap<>();
    private final Map<Long, Long> hp = new HashMap<>();
    private final Map<Long, Area> places = new HashMap<>();
    private final Map<Long, Integer> lastAbility = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private long dying = -1;

    /** Returns the kinds of event and the abilities that came up. */
    static Set<String> watch(Tactics rules, long seed) {
        List<BattleEvent> events = new ArrayList<>();
        Match<?, BattleView> battle = rules.start(ChanceSource.seeded(seed), events::add);
        EventChecker checker = new EventChecker();
        for (UnitView unit : battle.reveal().units()) {
            checker.spawned.put(unit.id(), unit);
            checker.hp.put(unit.id(), unit.hp());
            checker.places.put(unit.id(), area(unit));
        }
        while (battle.needsStep()) {
            events.clear();
            battle.step();
            events.forEach(checker::check);
            checker.compare(battle.reveal());
        }
        return checker.seen;
    }

    private void check(BattleEvent event) {
        seen.add(event.getClass().getSimpleName());
        assertThat(event instanceof UnitDied died ? died.unitId() : -1)
                .as("a death follows at once when hp reach 0, and only then")
                .isEqualTo(dying);
        if (event instanceof UnitDied died) {
            hp.remove(died.unitId());
            places.remove(died.unitId());
            dying = -1;
        } else if (event instanceof UnitAttacked attack) {
            checkAttack(attack);
        } else if (event instanceof UnitMoved move) {
            checkMove(move);
        } else if (event instanceof MarchEnded ended) {
            assertThat(places.get(ended.unitId())).isEqualTo(new Area(ended.x(), ended.y(), 1, 1));
        } else if (event instanceof UnitAbilityUsed used) {
            assertThat(hp).as("the dead never act").containsKey(used.abilityUnitId());
            seen.add(used.abilityName());
            if (!used.abilityName().equals("rending")) {
                lastAbility.put(used.abilityUnitId(), used.round());
            }
        }
    }

    private void checkAttack(UnitAttacked attack) {
        boolean effectLingers = attack.round() - lastAbility.getOrDefault(attack.attackerUnitId(), -5) < 5;
        assertThat(hp.containsKey(attack.attackerUnitId()) || effectLingers)
                .as("the dead never act")
                .isTrue();
        assertThat(spawned.get(attack.targetUnitId()).type()).isNotEqualTo("tower");
        assertThat(attack.targetHp())
                .as("hp lost matches damage logged")
                .isEqualTo(Math.max(0, hp.get(attack.targetUnitId()) - attack.damage()));
        hp.put(attack.targetUnitId(), attack.targetHp());
        dying = attack.targetHp() == 0 ? attack.targetUnitId() : -1;
    }

    private void checkMove(UnitMoved move) {
        assertThat(hp).as("the dead never act").containsKey(move.unitId());
        boolean flying = spawned.get(move.unitId()).flying();
        Area to = new Area(move.x(), move.y(), 1, 1);
        assertThat(places.remove(move.unitId()).distanceTo(to)).isBetween(1L, flying ? 2L : 1L);
        assertThat(places.entrySet())
                .as("no two ground units share a cell")
                .noneMatch(other -> !flying
                        && !spawned.get(other.getKey()).flying()
                        && other.getValue().distanceTo(to) == 0);
        places.put(move.unitId(), to);
    }

    private void compare(BattleView view) {
        assertThat(dying).isEqualTo(-1);
        assertThat(view.units().stream().collect(Collectors.toMap(UnitView::id, UnitView::hp)))
                .isEqualTo(hp);
        assertThat(view.units().stream().collect(Collectors.toMap(UnitView::id, EventChecker::area)))
                .isEqualTo(places);
    }

    private static Area area(UnitView unit) {
        return new Area(unit.x(), unit.y(), unit.size(), unit.size());
    }
}
