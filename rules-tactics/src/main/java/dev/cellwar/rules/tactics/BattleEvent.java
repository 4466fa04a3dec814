package dev.cellwar.rules.tactics;

/** Something that happened in a battle. Units go by the ids that the scenario gave them, or that they took when spawned. */
public sealed interface BattleEvent {
    /** Returns the round in which it happened; 0 is the set-up. */
    int round();

    /** The map was laid out. */
    record MapCreated(int round, long width, long height) implements BattleEvent {}

    /** A unit was placed, with its top left cell at (x, y). */
    record UnitSpawned(int round, long unitId, String unitType, long x, long y) implements BattleEvent {}

    /** A unit at (x, y) was given a goal. */
    record MarchStarted(int round, long unitId, long x, long y, long targetX, long targetY) implements BattleEvent {}

    /** A unit is on its goal. */
    record MarchEnded(int round, long unitId, long x, long y) implements BattleEvent {}

    /** A unit moved to (x, y). */
    record UnitMoved(int round, long unitId, long x, long y) implements BattleEvent {}

    /** A unit used an ability. What that did follows. */
    record UnitAbilityUsed(int round, long abilityUnitId, String abilityName) implements BattleEvent {}

    /** All that one unit did to another in one action or one round's effects. Hit points do not cap the damage. */
    record UnitAttacked(int round, long attackerUnitId, long targetUnitId, long damage, long targetHp)
            implements BattleEvent {}

    /** A unit regained hit points. No standard unit heals, and the text log has no line for it. */
    record UnitHealed(int round, long healerUnitId, long targetUnitId, long amount, long targetHp)
            implements BattleEvent {}

    /** A unit died, and its cells are free. */
    record UnitDied(int round, long unitId) implements BattleEvent {}
}
