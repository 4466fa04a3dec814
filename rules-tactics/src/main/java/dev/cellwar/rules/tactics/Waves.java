package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Carries out what units ask for. A wave lands in the order of asking, then the reactions to it are called in
 * spawning order, and what those ask for is the next wave.
 */
final class Waves {
    /** The most waves in a chain, apart from those that leave fewer units alive than any before. */
    static final int DEPTH = 1000;

    /** A chain that doubles with each wave would use up the memory long before that depth. */
    private static final int WIDTH = 100_000;

    private static final int WIDTH_PER_UNIT = 100;
    private static final int LAST_WAVES_NAMED = 10;
    private static final int MOST_NAMED = 8;

    private record Reaction(Entity<UnitType> owner, Runnable call) {}

    private final Round round;
    /** Damage and healing are keyed by what they merge with, and other requests by themselves. */
    private @Nullable Map<Object, Runnable> asked;

    private @Nullable List<Reaction> due;

    Waves(Round round) {
        this.round = round;
    }

    /** Adds a request to the next wave, unless it comes from a probe. */
    void ask(Runnable request) {
        if (round.acceptsRequests()) {
            nextWave().put(new Object(), request);
        }
    }

    /** Adds damage or healing to the next wave, where it stands with its first part. */
    void ask(HitPointChange change) {
        if (round.acceptsRequests() && nextWave().putIfAbsent(change, change) instanceof HitPointChange earlier) {
            earlier.absorb(change);
        }
    }

    /** Notes that a unit's traits are to react once this wave has landed. Call it before the unit is removed. */
    void react(Entity<UnitType> unit, Consumer<Trait> reaction) {
        for (HeldTrait held : round.traits().of(unit)) {
            later(held.owner(), held.author(), held.plugin(), () -> {
                // An aura ends with its holder, but a unit reacts to its own death.
                if (held.owner().isAlive() || held.owner().equals(unit)) {
                    reaction.accept(held.trait());
                }
            });
        }
    }

    /** Notes a plug-in's code to run, as a reaction of some unit, once this wave has landed. */
    void later(Entity<UnitType> owner, UnitType author, Object plugin, Runnable code) {
        if (due == null) {
            due = new ArrayList<>();
        }
        due.add(new Reaction(owner, () -> round.runFor(owner, author, plugin, code)));
    }

    /** Lands wave after wave, until nothing more is asked for. */
    void settle() {
        landWave();
        if (due != null) {
            followChain();
        }
    }

    private void followChain() {
        int fewestAlive = round.living();
        int depth = 0;
        Set<Entity<UnitType>> involved = null;
        for (List<Reaction> reactions = due; reactions != null; reactions = due) {
            due = null;
            depth += round.living() < fewestAlive ? 0 : 1;
            fewestAlive = Math.min(fewestAlive, round.living());
            boolean tooWide = reactions.size()
                    > WIDTH + (long) WIDTH_PER_UNIT * round.world().created();
            if (tooWide || depth > DEPTH - LAST_WAVES_NAMED) {
                involved = involved == null ? new TreeSet<>(Comparator.comparingInt(Entity::id)) : involved;
                reactions.stream().map(Reaction::owner).forEach(involved::add);
                if (tooWide || depth > DEPTH) {
                    throw endless(involved, tooWide ? "grows with each wave" : "is not over after " + DEPTH + " waves");
                }
            }
            reactions.sort(Comparator.comparingInt(reaction -> reaction.owner.id()));
            reactions.forEach(reaction -> reaction.call.run());
            landWave();
        }
    }

    private void landWave() {
        Map<Object, Runnable> wave = asked;
        if (wave != null) {
            asked = null;
            wave.values().forEach(Runnable::run);
        }
    }

    private Map<Object, Runnable> nextWave() {
        if (asked == null) {
            asked = new LinkedHashMap<>(2);
        }
        return asked;
    }

    private BattleLimitException endless(Set<Entity<UnitType>> units, String how) {
        String names = units.stream()
                .limit(MOST_NAMED)
                .map(unit -> round.unit(unit).toString())
                .collect(Collectors.joining(", "));
        String more = units.size() > MOST_NAMED ? " and " + (units.size() - MOST_NAMED) + " more" : "";
        return new BattleLimitException(
                round.number(), "an endless chain of reactions by " + names + more + ", which " + how);
    }
}
