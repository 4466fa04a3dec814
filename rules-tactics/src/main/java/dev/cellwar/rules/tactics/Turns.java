package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.TURNS;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Turn;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The units' turns in one round, with those that they gain and lose. */
final class Turns {
    /** The most turns that one unit may have of its own in a round, and the most that it may gain. */
    private static final int MOST = 1000;

    private final Round round;
    private @Nullable Queue<Unit> gained;
    private @Nullable Map<Unit, Integer> gainCounts;
    private int createdBefore;
    private int lastBegun;

    Turns(Round round) {
        this.round = round;
    }

    void playAll() {
        createdBefore = round.world().created();
        Turn<UnitType> order = round.world().turn();
        order.begin(null, round.number());
        for (Entity<UnitType> entity = order.nextReady(); entity != null; entity = order.nextReady()) {
            entity.markActed();
            lastBegun = entity.id();
            Unit unit = round.unit(entity);
            long count = round.traits().mayHaveAny(entity) || entity.type().hasTurnsField() ? unit.get(TURNS) : 1;
            for (long taken = 0; taken < count && entity.isAlive(); taken++) {
                Cancellation.check();
                requireFew(unit, taken + 1);
                play(unit);
                playGained();
            }
        }
        lastBegun = Integer.MAX_VALUE;
    }

    /** Returns whether a unit's own turn in this round has begun, or it has none. */
    boolean hasBegun(Entity<UnitType> unit) {
        return unit.id() <= lastBegun || unit.id() > createdBefore;
    }

    /** Gives a unit a turn after the present one, unless it was spawned in this round. */
    void gain(Unit unit) {
        if (unit.entity().id() <= createdBefore) {
            if (gained == null || gainCounts == null) {
                gained = new ArrayDeque<>();
                gainCounts = new HashMap<>();
            }
            requireFew(unit, gainCounts.merge(unit, 1, Integer::sum));
            gained.add(unit);
        }
    }

    void playGained() {
        while (gained != null && !gained.isEmpty()) {
            Unit unit = gained.remove();
            if (unit.isAlive()) {
                play(unit);
            }
        }
    }

    private void play(Unit unit) {
        if (forfeits(unit)) {
            return;
        }
        if (round.traits().mayHaveAny(unit.entity())) {
            round.waves().react(unit.entity(), trait -> trait.onTurnStart(unit));
            round.waves().settle();
            if (!unit.isAlive() || forfeits(unit)) {
                return;
            }
        }
        act(unit);
        round.waves().settle();
    }

    private boolean forfeits(Unit unit) {
        boolean lost = round.uses(Feature.LOST_TURNS) && round.world().turn().forfeit(unit.entity());
        if (lost && !unit.type().actionsInOrder().isEmpty()) {
            round.markUnsettled();
        }
        return lost;
    }

    private void act(Unit unit) {
        UnitType type = unit.type();
        round.beginFor(unit.entity(), type);
        try {
            for (Action action : type.actionsInOrder()) {
                if (action.attempt(unit)) {
                    return;
                }
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw Blame.on(type, e);
        }
    }

    private void requireFew(Unit unit, long turns) {
        if (turns > MOST) {
            throw new BattleLimitException(
                    round.number(), "an endless chain of turns by " + unit + ", which has had " + MOST + " in a round");
        }
    }
}
