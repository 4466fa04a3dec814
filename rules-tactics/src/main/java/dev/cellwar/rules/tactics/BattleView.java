package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.List;
import java.util.Optional;

/**
 * A battle between two rounds. Nothing in it is secret.
 *
 * @param width the number of columns
 * @param height the number of rows
 * @param round the round just played; 0 after the set-up
 * @param units the living units, in order of creation
 * @param cellEffects the effects on cells, oldest first
 */
public record BattleView(long width, long height, int round, List<UnitView> units, List<CellEffect> cellEffects) {
    /**
     * A living unit.
     *
     * @param id the id that the scenario gave it
     * @param type its type's name, such as "hunter"
     * @param x the column of its top left cell
     * @param y the row of its top left cell
     * @param size the side of the square that it covers
     * @param flying whether it is over its cell, and does not take it
     * @param hp its hit points
     * @param startingHp the hit points that it began with
     * @param goal where it is marching, if it is
     * @param effects the effects on it, oldest first
     */
    public record UnitView(
            long id,
            String type,
            long x,
            long y,
            int size,
            boolean flying,
            long hp,
            long startingHp,
            Optional<Cell> goal,
            List<UnitEffect> effects) {}

    /**
     * An effect on a unit.
     *
     * @param type its name, such as "poison"
     * @param sourceId the unit that caused it, which may be dead
     * @param power its strength; for poison, the total of all portions
     * @param roundsLeft how many more times it works
     */
    public record UnitEffect(String type, long sourceId, long power, int roundsLeft) {}

    /**
     * An effect on cells.
     *
     * @param type its name, such as "firewall"
     * @param sourceId the unit that caused it, which may be dead
     * @param power its strength; for a firewall, the damage of one round
     * @param roundsLeft how many more times it works
     * @param area its cells, all on the map
     */
    public record CellEffect(String type, long sourceId, long power, int roundsLeft, Area area) {}

    /** Returns the unit with an id, if it is alive. */
    public Optional<UnitView> unit(long id) {
        return units.stream().filter(unit -> unit.id() == id).findFirst();
    }

    static BattleView of(World<UnitType> world) {
        List<CellEffect> onCells = world.effects().all().stream()
                .filter(effect -> effect.bearer() == null)
                .map(effect -> new CellEffect(
                        effect.type().id(), sourceId(effect), effect.power(), effect.roundsLeft(), effect.area()))
                .toList();
        List<UnitView> units =
                world.entities().stream().map(BattleView::unitView).toList();
        return new BattleView(world.width(), world.height(), world.turn().round(), units, onCells);
    }

    private static UnitView unitView(Entity<UnitType> unit) {
        List<UnitEffect> effects = unit.world().effects().on(unit).stream()
                .map(effect ->
                        new UnitEffect(effect.type().id(), sourceId(effect), effect.power(), effect.roundsLeft()))
                .toList();
        return new UnitView(
                unit.get(Attributes.ID),
                unit.type().id(),
                unit.x(),
                unit.y(),
                (int) unit.area().width(),
                unit.type().flies(),
                unit.get(Attributes.HP),
                unit.get(Attributes.STARTING_HP),
                Optional.ofNullable(unit.world().values().get(March.ORDER, unit))
                        .map(March.Order::goal),
                effects);
    }

    private static long sourceId(Effect<UnitType> effect) {
        return effect.source().get(Attributes.ID);
    }
}
