package dev.cellwar.rules.tactics;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Seats;
import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One round of a battle: the living act in order of creation, the effects work, and held-back commands run. */
final class Round {
    private static final Range OVERLAPPING = new Range(0, 0);

    /** A probe draws nothing. It sees the highest number, with which nothing fires by chance. */
    private static final Chance NO_LUCK = bound -> bound - 1;

    private final Scenario scenario;
    private final World<UnitType> world;
    /** Null between rounds, when the battle is only looked at. */
    private final @Nullable Context context;

    private final int number;
    private final Waves waves = new Waves(this);
    private final Traits traits = new Traits(this);
    private final Turns turns = new Turns(this);
    private int features;
    private boolean quiet = true;
    private boolean unsettled;
    private boolean over;
    private int probes;
    private @Nullable Rehearsal rehearsal;
    // The unit for which a plug-in's code is running, and the type of that plug-in.
    private @Nullable Entity<UnitType> actor;
    private @Nullable UnitType author;

    private Round(Scenario scenario, World<UnitType> world, @Nullable Context context, int number) {
        this.scenario = scenario;
        this.world = world;
        this.context = context;
        this.number = number;
        features = Feature.inUse(world);
    }

    static void playNext(Scenario scenario, World<UnitType> world, Context context) {
        new Round(scenario, world, context, world.turn().round() + 1).play();
    }

    /** Runs those of the set-up's commands that need a running battle. */
    static void finishSetUp(Scenario scenario, World<UnitType> world, Context context) {
        Round round = new Round(scenario, world, context, 0);
        scenario.held().runDue(round);
        round.over = true;
    }

    /** Returns the round just played, in which units can be asked about but nothing can change. */
    static Round atRest(Scenario scenario, World<UnitType> world) {
        Round round = new Round(scenario, world, null, world.turn().round());
        round.probes = 1;
        return round;
    }

    private void play() {
        FixedObstacles.beginRound(world);
        turns.playAll();
        world.effects().runRound(this::work);
        waves.settle();
        turns.playGained();
        scenario.held().runDue(this);
        boolean goesOn = !quiet
                || scenario.held().remainAfter(number)
                || world.effects().all().stream().anyMatch(this::hasWorkLeft);
        Ending.decide(world, goesOn, unsettled);
        over = true;
    }

    private void work(Effect<UnitType> effect) {
        ActiveEffect active = new ActiveEffect(this, effect);
        runFor(
                active.source().entity(),
                effect.source().type(),
                effect,
                () -> active.type().work(active));
    }

    private boolean hasWorkLeft(Effect<UnitType> effect) {
        ActiveEffect active = new ActiveEffect(this, effect);
        actor = active.source().entity();
        return probe(effect, () -> active.type().hasWorkLeft(active));
    }

    Scenario scenario() {
        return scenario;
    }

    World<UnitType> world() {
        return world;
    }

    int number() {
        return number;
    }

    Waves waves() {
        return waves;
    }

    Traits traits() {
        return traits;
    }

    Turns turns() {
        return turns;
    }

    Chance chance() {
        return context == null || probes > 0 ? NO_LUCK : context;
    }

    boolean uses(Feature feature) {
        return feature.isIn(features);
    }

    void turnOn(Feature feature) {
        feature.turnOn(world);
        refreshFeatures();
    }

    void refreshFeatures() {
        features = Feature.inUse(world);
    }

    /** Returns whether nothing has happened yet that calls for another round. */
    boolean isQuiet() {
        return quiet;
    }

    /** Notes that something has happened that calls for another round. */
    void markActive() {
        quiet &= probes > 0;
    }

    /** Notes that the next round may go otherwise than this one, although nothing that counts has happened. */
    void markUnsettled() {
        unsettled = true;
    }

    /** Emits an event, which is built from the round's number only if somebody listens. */
    <E extends Record & BattleEvent> void emit(IntFunction<E> event) {
        if (context != null && context.isWatched()) {
            context.emit(Seats.ALL, event.apply(number));
        }
    }

    /** Returns false in a probe, where whatever is asked for is dropped. */
    boolean acceptsRequests() {
        if (over) {
            throw new IllegalStateException("a unit or an effect was kept from an earlier round");
        }
        return probes == 0;
    }

    /** Puts a question to a plug-in, which can change nothing meanwhile. */
    <R> R probe(Object plugin, Supplier<R> question) {
        probes++;
        try {
            return Blame.call(plugin, question);
        } finally {
            probes--;
        }
    }

    /** Runs a plug-in's code as a probe, and tells a rehearsal what it asks for. */
    void rehearse(Rehearsal listener, Object plugin, Runnable code) {
        Rehearsal outer = rehearsal;
        rehearsal = listener;
        try {
            probe(plugin, () -> {
                code.run();
                return listener;
            });
        } finally {
            rehearsal = outer;
        }
    }

    @Nullable
    Rehearsal rehearsal() {
        return rehearsal;
    }

    /** Runs a plug-in's code for a unit. It is never called from within a plug-in's code. */
    void runFor(Entity<UnitType> unit, @Nullable UnitType author, Object plugin, Runnable code) {
        beginFor(unit, author);
        try {
            code.run();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw Blame.on(plugin, e);
        }
    }

    void beginFor(Entity<UnitType> unit, @Nullable UnitType author) {
        this.actor = unit;
        this.author = author;
    }

    /** Runs one plug-in's code from within another's. */
    <R> R runAs(UnitType inner, Object plugin, Supplier<R> code) {
        UnitType outer = author;
        author = inner;
        try {
            return Blame.call(plugin, code);
        } finally {
            author = outer;
        }
    }

    /** Returns the type whose plug-in's code is running, or null for a command's. */
    @Nullable
    UnitType author() {
        return author;
    }

    /** Returns the unit for which code is running, or else a stand-in. */
    Unit actorOr(Unit standIn) {
        return actor == null ? standIn : unit(actor);
    }

    int living() {
        return world.created() - world.fallen().count();
    }

    Unit unit(Entity<UnitType> entity) {
        return new Unit(this, entity);
    }

    /** Returns a unit, living or dead, by its place in the order of creation. */
    Unit unit(int entityId) {
        Entity<UnitType> entity = world.entity(entityId);
        return unit(
                entity != null ? entity : Objects.requireNonNull(world.fallen().get(entityId)));
    }

    List<Unit> inSpawningOrder(List<Entity<UnitType>> entities) {
        return entities.isEmpty()
                ? List.of()
                : entities.stream()
                        .sorted(Comparator.comparingInt(Entity::id))
                        .map(this::unit)
                        .toList();
    }

    List<Unit> standingOn(Area cells) {
        return inSpawningOrder(world.within(cells, type -> type.standsOnCells() ? OVERLAPPING : Range.NONE));
    }
}
