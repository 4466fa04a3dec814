package dev.cellwar.testkit.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.BattleEvent.MarchEnded;
import dev.cellwar.rules.tactics.BattleEvent.MarchStarted;
import dev.cellwar.rules.tactics.BattleEvent.UnitAbilityUsed;
import dev.cellwar.rules.tactics.BattleEvent.UnitAttacked;
import dev.cellwar.rules.tactics.BattleEvent.UnitDied;
import dev.cellwar.rules.tactics.BattleEvent.UnitHealed;
import dev.cellwar.rules.tactics.BattleEvent.UnitMoved;
import dev.cellwar.rules.tactics.BattleEvent.UnitSpawned;
import dev.cellwar.rules.tactics.BattleView;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Follows a battle by its events alone, and compares what they add up to with the view after each round. */
final class Ledger {
    /** For a unit that was spawned and died in one round, and so is in no view. */
    private static final long UNKNOWN = -1;

    private final Map<Long, Long> hp = new TreeMap<>();
    private final Map<Long, Cell> cells = new TreeMap<>();
    /** The side of each ground unit that a view has shown. */
    private final Map<Long, Integer> sides = new HashMap<>();

    private final Set<Long> justMoved = new TreeSet<>();
    private final List<String> wrongHitPoints = new ArrayList<>();
    private final List<String> deadThatActed = new ArrayList<>();
    private final List<String> sharedCells = new ArrayList<>();
    private int round;

    private Ledger() {}

    static Ledger of(Playthrough battle) {
        Ledger ledger = new Ledger();
        battle.rounds().forEach(played -> ledger.follow(played.events(), played.view()));
        return ledger;
    }

    Optional<String> wrongHitPoints() {
        return wrongHitPoints.stream().findFirst();
    }

    Optional<String> deadThatActed() {
        return deadThatActed.stream().findFirst();
    }

    Optional<String> sharedCell() {
        return sharedCells.stream().findFirst();
    }

    private void follow(List<BattleEvent> events, BattleView view) {
        round = view.round();
        view.units().stream().filter(unit -> !unit.flying()).forEach(unit -> sides.put(unit.id(), unit.size()));
        for (BattleEvent event : events) {
            // Two units that change places share a cell between their two events.
            if (!(event instanceof UnitMoved)) {
                checkArrivals();
            }
            take(event, view);
        }
        checkArrivals();
        compare(view);
    }

    private void take(BattleEvent event, BattleView view) {
        if (event instanceof UnitSpawned spawn) {
            hp.put(
                    spawn.unitId(),
                    view.unit(spawn.unitId()).map(UnitView::startingHp).orElse(UNKNOWN));
            arrive(spawn.unitId(), new Cell(spawn.x(), spawn.y()));
        } else if (event instanceof UnitMoved move && isAlive(move.unitId(), "moves")) {
            arrive(move.unitId(), new Cell(move.x(), move.y()));
        } else if (event instanceof UnitAttacked attack && isAlive(attack.targetUnitId(), "is hit")) {
            change(attack.targetUnitId(), -attack.damage(), attack.targetHp());
        } else if (event instanceof UnitHealed heal && isAlive(heal.targetUnitId(), "is healed")) {
            change(heal.targetUnitId(), heal.amount(), heal.targetHp());
        } else if (event instanceof UnitDied died && isAlive(died.unitId(), "dies")) {
            hp.remove(died.unitId());
            cells.remove(died.unitId());
        } else if (event instanceof UnitAbilityUsed used) {
            isAlive(used.abilityUnitId(), "uses " + used.abilityName());
        } else if (event instanceof MarchStarted march) {
            isAlive(march.unitId(), "starts a march");
        } else if (event instanceof MarchEnded march) {
            isAlive(march.unitId(), "ends a march");
        }
    }

    private boolean isAlive(long id, String deed) {
        if (!hp.containsKey(id)) {
            deadThatActed.add(inRound("unit " + id + " " + deed + ", but is not alive"));
        }
        return hp.containsKey(id);
    }

    private void change(long id, long by, long logged) {
        long before = hp.getOrDefault(id, UNKNOWN);
        if (before != UNKNOWN && Math.max(0, before + by) != logged) {
            wrongHitPoints.add(
                    inRound("unit " + id + " goes from " + before + " hp to " + logged + " by a change of " + by));
        }
        hp.put(id, logged);
    }

    private void arrive(long id, Cell cell) {
        cells.put(id, cell);
        justMoved.add(id);
    }

    private void checkArrivals() {
        for (long id : justMoved) {
            for (long other : cells.keySet()) {
                if (other != id
                        && ground(id)
                                        .flatMap(own -> ground(other).map(own::distanceTo))
                                        .orElse(1L)
                                == 0) {
                    sharedCells.add(inRound("units " + id + " and " + other + " share a cell"));
                }
            }
        }
        justMoved.clear();
    }

    private Optional<Area> ground(long id) {
        Cell cell = cells.get(id);
        Integer side = sides.get(id);
        return cell == null || side == null ? Optional.empty() : Optional.of(new Area(cell.x(), cell.y(), side, side));
    }

    private void compare(BattleView view) {
        Map<Long, Long> shownHp = new TreeMap<>();
        for (UnitView unit : view.units()) {
            shownHp.put(unit.id(), unit.hp());
            if (unit.hp() < 1 || unit.hp() > unit.startingHp()) {
                wrongHitPoints.add(
                        inRound("unit " + unit.id() + " lives with " + unit.hp() + " of " + unit.startingHp() + " hp"));
            }
            if (!new Cell(unit.x(), unit.y()).equals(cells.get(unit.id()))) {
                sharedCells.add(inRound("unit " + unit.id() + " is not on the cell that its events give"));
            }
        }
        if (!shownHp.equals(hp)) {
            wrongHitPoints.add(inRound("the events leave the units with " + hp + " hp, but they have " + shownHp));
        }
    }

    private String inRound(String what) {
        return "in round " + round + ", " + what;
    }
}
