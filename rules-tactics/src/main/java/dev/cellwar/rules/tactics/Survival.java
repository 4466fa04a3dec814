package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The units that a scenario places and the teams that it names, held back or not, and which of them are left. */
record Survival(List<Long> units, List<Long> teams) {
    Map<String, Double> measure(World<UnitType> world) {
        Set<Long> livingUnits = new HashSet<>();
        Set<Long> livingTeams = new HashSet<>();
        for (Entity<UnitType> unit : world.entities()) {
            livingUnits.add(unit.get(Attributes.ID));
            Side.of(unit).teamNumber().ifPresent(livingTeams::add);
        }
        Map<String, Double> measures = new HashMap<>();
        units.forEach(id -> measures.put("unit_" + id + "_survives", livingUnits.contains(id) ? 1.0 : 0.0));
        teams.forEach(team -> measures.put("team_" + team + "_survives", livingTeams.contains(team) ? 1.0 : 0.0));
        return measures;
    }
}
