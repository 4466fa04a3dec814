package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Turn;
import dev.cellwar.core.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One round of a battle: every living unit acts in order of creation, and then the effects work. */
final class Round {
    private static final Key<Boolean> OVER = new Key<>("over", Boolean.class);
    private static final Range OVERLAPPING = new Range(0, 0);

    private final World<UnitType> world;
    private final Context context;
    private final int number;
    private @Nullable HitPointChanges hitPointChanges;
    private boolean quiet = true;

    Round(World<UnitType> world, Context context) {
        this.world = world;
        this.context = context;
        number = world.turn().round() + 1;
    }

    static boolean hasEnded(World<UnitType> world) {
        return world.values().get(OVER) != null;
    }

    void play() {
        Turn<UnitType> turn = world.turn();
        turn.begin(null, number);
        for (Entity<UnitType> unit = turn.nextReady(); unit != null; unit = turn.nextReady()) {
            unit.markActed();
            act(unit);
            applyHitPointChanges();
        }
        world.effects().runRound(this::work);
        applyHitPointChanges();
        if (quiet && world.effects().all().stream().noneMatch(this::hasWorkLeft)) {
            world.values().set(OVER, true);
        }
    }

    Chance chance() {
        return context;
    }

    HitPointChanges hitPointChanges() {
        if (hitPointChanges == null) {
            hitPointChanges = new HitPointChanges();
        }
        return hitPointChanges;
    }

    /** Returns whether nothing has happened yet that calls for another round. */
    boolean isQuiet() {
        return quiet;
    }

    /** Notes that something has happened that calls for another round. */
    void markActive() {
        quiet = false;
    }

    /** Emits an event, which is built from the round's number only if somebody listens. */
    <E extends Record & BattleEvent> void emit(IntFunction<E> event) {
        if (context.isWatched()) {
            context.emit(Seats.ALL, event.apply(number));
        }
    }

    List<Unit> standingOn(Area cells) {
        return world.within(cells, type -> type.flies() || type.isInvulnerable() ? Range.NONE : OVERLAPPING).stream()
                .sorted(Comparator.comparingInt(Entity::id))
                .map(entity -> new Unit(this, entity))
                .toList();
    }

    private void act(Entity<UnitType> entity) {
        Unit unit = new Unit(this, entity);
        try {
            for (Action action : entity.type().actionsInOrder()) {
                if (action.attempt(unit)) {
                    return;
                }
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw pluginFault("unit " + entity.type(), e);
        }
    }

    private void work(Effect<UnitType> effect) {
        ActiveEffect active = new ActiveEffect(this, effect);
        try {
            active.type().work(active);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw pluginFault(pluginName(effect), e);
        }
    }

    private boolean hasWorkLeft(Effect<UnitType> effect) {
        ActiveEffect active = new ActiveEffect(this, effect);
        try {
            return active.type().hasWorkLeft(active);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw pluginFault(pluginName(effect), e);
        }
    }

    private void applyHitPointChanges() {
        if (hitPointChanges != null) {
            hitPointChanges.apply(this);
            hitPointChanges = null;
        }
    }

    private static String pluginName(Effect<UnitType> effect) {
        return "effect " + effect.type().id() + " of unit " + effect.source().type();
    }

    /** A replay's bad draw is not the unit's fault, and a fault that is already named keeps its name. */
    private static RuntimeException pluginFault(String plugin, Throwable fault) {
        return fault instanceof BadInputException || fault instanceof PluginException
                ? (RuntimeException) fault
                : new PluginException(plugin, fault);
    }
}
