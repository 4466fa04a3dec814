package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.TURNS;

import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.tactics.BattleView.CellEffect;
import dev.cellwar.rules.tactics.BattleView.ModifiedValue;
import dev.cellwar.rules.tactics.BattleView.UnitEffect;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the view of a battle. */
final class BattleViews {
    private BattleViews() {}

    static BattleView of(Round round) {
        World<UnitType> world = round.world();
        List<CellEffect> onCells = world.effects().all().stream()
                .filter(effect -> effect.bearer() == null)
                .map(effect -> new CellEffect(
                        effect.type().id(), sourceId(effect), effect.power(), effect.roundsLeft(), effect.area()))
                .toList();
        List<UnitView> units = world.entities().stream()
                .map(round::unit)
                .map(BattleViews::unitView)
                .toList();
        return new BattleView(world.width(), world.height(), round.number(), units, onCells);
    }

    private static UnitView unitView(Unit unit) {
        Entity<UnitType> entity = unit.entity();
        List<UnitEffect> effects = entity.world().effects().on(entity).stream()
                .map(effect ->
                        new UnitEffect(effect.type().id(), sourceId(effect), effect.power(), effect.roundsLeft()))
                .toList();
        Side side = Side.of(entity);
        return new UnitView(
                unit.id(),
                unit.type().id(),
                entity.x(),
                entity.y(),
                (int) unit.area().width(),
                unit.type().flies(),
                entity.get(HP),
                unit.startingHp(),
                unit.goal(),
                effects,
                side.teamNumber(),
                side.isTeam() || side.number() == unit.id() ? Optional.empty() : Optional.of(side.number()),
                Optional.ofNullable(entity.world().values().get(Population.MAKER_ID, entity)),
                modifiedValues(unit));
    }

    private static List<ModifiedValue> modifiedValues(Unit unit) {
        if (!unit.round().traits().mayHaveAny(unit.entity())) {
            return List.of();
        }
        return Stream.concat(unit.type().attributes().stream(), Stream.of(TURNS))
                .distinct()
                .map(attribute -> new ModifiedValue(attribute.name(), unit.base(attribute), unit.get(attribute)))
                .filter(attribute -> attribute.value() != attribute.base())
                .toList();
    }

    private static long sourceId(Effect<UnitType> effect) {
        return effect.source().get(Attributes.ID);
    }
}
