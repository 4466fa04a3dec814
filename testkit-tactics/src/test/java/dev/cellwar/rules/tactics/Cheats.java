package dev.cellwar.rules.tactics;

/** Reaches past the public API, through which a unit cannot break the laws of hit points, the dead and cells. */
public final class Cheats {
    private Cheats() {}

    public static void loseHpUnlogged(Unit unit) {
        unit.entity().set(Attributes.HP, 1);
    }

    public static void logAbility(Unit unit) {
        unit.round().emit(round -> new BattleEvent.UnitAbilityUsed(round, unit.id(), "haunt"));
    }

    public static void logMove(Unit unit, Cell to) {
        unit.round().emit(round -> new BattleEvent.UnitMoved(round, unit.id(), to.x(), to.y()));
    }
}
