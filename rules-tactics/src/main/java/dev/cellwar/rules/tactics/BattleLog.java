package dev.cellwar.rules.tactics;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.rules.tactics.BattleEvent.MapCreated;
import dev.cellwar.rules.tactics.BattleEvent.MarchEnded;
import dev.cellwar.rules.tactics.BattleEvent.MarchStarted;
import dev.cellwar.rules.tactics.BattleEvent.UnitAbilityUsed;
import dev.cellwar.rules.tactics.BattleEvent.UnitAttacked;
import dev.cellwar.rules.tactics.BattleEvent.UnitDied;
import dev.cellwar.rules.tactics.BattleEvent.UnitMoved;
import dev.cellwar.rules.tactics.BattleEvent.UnitSpawned;

/** A battle's events as text, such as {@code [3] UNIT_DIED unitId=2 }. */
public final class BattleLog {
    private BattleLog() {}

    /** Plays a battle to its end, and returns its whole log. */
    public static String of(Tactics rules, long seed) {
        StringBuilder log = new StringBuilder();
        Match<?, ?> battle = rules.start(ChanceSource.seeded(seed), event -> log.append(line(event)));
        while (battle.needsStep()) {
            battle.step();
        }
        return log.toString();
    }

    /** Returns an event's line, which ends in a space and a line feed, or nothing if it has none. */
    public static String line(BattleEvent event) {
        StringBuilder line =
                new StringBuilder(96).append('[').append(event.round()).append("] ");
        if (event instanceof UnitMoved moved) {
            place(line.append("UNIT_MOVED unitId=").append(moved.unitId()), moved.x(), moved.y());
        } else if (event instanceof UnitAttacked attack) {
            line.append("UNIT_ATTACKED attackerUnitId=").append(attack.attackerUnitId());
            line.append(" targetUnitId=").append(attack.targetUnitId());
            line.append(" damage=").append(attack.damage());
            line.append(" targetHp=").append(attack.targetHp());
        } else if (event instanceof UnitAbilityUsed used) {
            line.append("UNIT_ABILITY_USED abilityUnitId=").append(used.abilityUnitId());
            line.append(" abilityName=").append(used.abilityName());
        } else if (event instanceof UnitDied died) {
            line.append("UNIT_DIED unitId=").append(died.unitId());
        } else if (event instanceof MarchEnded ended) {
            place(line.append("MARCH_ENDED unitId=").append(ended.unitId()), ended.x(), ended.y());
        } else if (event instanceof MarchStarted march) {
            place(line.append("MARCH_STARTED unitId=").append(march.unitId()), march.x(), march.y());
            line.append(" targetX=").append(march.targetX());
            line.append(" targetY=").append(march.targetY());
        } else if (event instanceof UnitSpawned spawn) {
            line.append("UNIT_SPAWNED unitId=").append(spawn.unitId());
            place(line.append(" unitType=").append(spawn.unitType()), spawn.x(), spawn.y());
        } else if (event instanceof MapCreated map) {
            line.append("MAP_CREATED width=").append(map.width());
            line.append(" height=").append(map.height());
        } else {
            return "";
        }
        return line.append(" \n").toString();
    }

    private static void place(StringBuilder line, long x, long y) {
        line.append(" x=").append(x).append(" y=").append(y);
    }
}
