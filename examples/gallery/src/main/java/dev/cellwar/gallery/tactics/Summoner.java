package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.onItself;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Spawn;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import dev.cellwar.rules.tactics.units.Swordsman;

/** Spawns a swordsman beside itself each turn, until it has none left. */
public final class Summoner implements UnitPlugin {
    /** How many it has yet to summon. */
    public static final Attribute COUNT = new Attribute("count");

    private static final Spawn SWORDSMAN = Spawn.of(new Swordsman()).with(HP, 3).with(STRENGTH, 1);

    @Override
    public UnitType unit() {
        return UnitType.named("summoner")
                .fields(HP, COUNT)
                .spawns(new Swordsman())
                .actions(onItself(UnitAbility.of("summon", (summoner, itself) -> summon(summoner)))
                        .onlyIf(summoner -> summoner.get(COUNT) > 0 && summoner.canSpawn(SWORDSMAN)));
    }

    private static void summon(Unit summoner) {
        summoner.spawn(SWORDSMAN);
        summoner.set(COUNT, summoner.base(COUNT) - 1);
    }
}
