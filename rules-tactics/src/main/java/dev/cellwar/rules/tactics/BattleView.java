package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Area;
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
     * @param id its id in the scenario and the log
     * @param type its type's name, such as "hunter"
     * @param x the column of its top left cell
     * @param y the row of its top left cell
     * @param size the side of the square that it covers
     * @param flying whether it is over its cell, and does not take it
     * @param hp its hit points
     * @param startingHp the hit points that it began with
     * @param goal where it is marching, if it is
     * @param effects the effects on it, oldest first
     * @param team the team that it fights for, if it has one
     * @param leaderId the other unit, living or dead, on whose side it is, if that side is no team
     * @param makerId the unit that spawned it, unless the scenario did
     * @param modified the attributes that an effect, an aura or a trait now changes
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
            List<UnitEffect> effects,
            Optional<Long> team,
            Optional<Long> leaderId,
            Optional<Long> makerId,
            List<ModifiedValue> modified) {
        /** Shows a unit that the scenario placed, with no side and nothing modified. */
        public UnitView(
                long id,
                String type,
                long x,
                long y,
                int size,
                boolean flying,
                long hp,
                long startingHp,
                Optional<Cell> goal,
                List<UnitEffect> effects) {
            this(
                    id,
                    type,
                    x,
                    y,
                    size,
                    flying,
                    hp,
                    startingHp,
                    goal,
                    effects,
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    List.of());
        }
    }

    /**
     * An attribute whose value is not its base.
     *
     * @param attribute its name, such as "strength"
     * @param base its value without modifiers
     * @param value its value now
     */
    public record ModifiedValue(String attribute, long base, long value) {}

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

    /** Returns the teams that have a living unit, in ascending order. */
    public List<Long> survivingTeams() {
        return units.stream()
                .flatMap(unit -> unit.team().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns a team's living units, in order of creation. */
    public List<UnitView> survivors(long team) {
        return units.stream()
                .filter(unit -> unit.team().equals(Optional.of(team)))
                .toList();
    }
}
