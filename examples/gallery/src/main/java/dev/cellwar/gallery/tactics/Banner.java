package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Modifier;
import dev.cellwar.rules.tactics.Aura;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Gives the allies beside it more strength. */
public final class Banner implements UnitPlugin {
    /** How much more. */
    public static final Attribute BONUS = new Attribute("bonus");

    @Override
    public UnitType unit() {
        return UnitType.named("banner")
                .fields(HP, BONUS)
                .aura(Aura.modifying(banner -> Modifier.plus(STRENGTH, banner.get(BONUS)))
                        .onAllies());
    }
}
