package dev.cellwar.rules.tactics.text;

import dev.cellwar.rules.tactics.BattleEvent;

/** A battle's events as sentences. */
public final class Narration {
    private Narration() {}

    /** Returns a sentence about an event, or nothing if the drawing shows it. */
    public static String narrate(BattleEvent event) {
        if (event instanceof BattleEvent.UnitAttacked attack) {
            return "Unit " + attack.attackerUnitId() + " hits unit " + attack.targetUnitId() + " for " + attack.damage()
                    + ", leaving " + attack.targetHp() + " hp.";
        } else if (event instanceof BattleEvent.UnitHealed heal) {
            return "Unit " + heal.healerUnitId() + " heals unit " + heal.targetUnitId() + " by " + heal.amount()
                    + ", to " + heal.targetHp() + " hp.";
        } else if (event instanceof BattleEvent.UnitAbilityUsed used) {
            return "Unit " + used.abilityUnitId() + " uses "
                    + used.abilityName().replace('_', ' ') + ".";
        } else if (event instanceof BattleEvent.UnitDied died) {
            return "Unit " + died.unitId() + " dies.";
        } else if (event instanceof BattleEvent.UnitSpawned spawn && spawn.round() > 0) {
            return "Unit " + spawn.unitId() + " (" + spawn.unitType().replace('_', ' ') + ") appears at (" + spawn.x()
                    + ", " + spawn.y() + ").";
        } else if (event instanceof BattleEvent.MarchStarted march && march.round() > 0) {
            return "Unit " + march.unitId() + " sets out for (" + march.targetX() + ", " + march.targetY() + ").";
        } else if (event instanceof BattleEvent.MarchEnded ended) {
            return "Unit " + ended.unitId() + " reaches (" + ended.x() + ", " + ended.y() + ").";
        }
        return "";
    }
}
