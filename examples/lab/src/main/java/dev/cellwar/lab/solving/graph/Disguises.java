package dev.cellwar.lab.solving.graph;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.graph.ChanceWalk.Way;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Walks the draws of a rule set's {@code secrets}, to find every state that a seat must not tell from a position. */
public final class Disguises<S> {
    /** The draws that make a disguise, and its number if play can reach it too, or else {@link PositionGraph#NONE}. */
    public record Disguise(List<Integer> draws, int position) {}

    private static final int SAMPLES = 64;
    private static final int SAMPLES_TO_CONFIRM = 4;

    private final GraphBuilder<S, ?, ?> walked;
    private final Hasher hasher;
    /** For each seat, the first family of disguises that each state was found in. */
    private final Map<Seat, Map<Fingerprint, Set<Fingerprint>>> families = new EnumMap<>(Seat.class);

    private boolean areSampled;

    /** The graph must have been built to be checked. */
    public Disguises(GraphBuilder<S, ?, ?> walked) {
        this.walked = walked;
        hasher = walked.graph().newHasher();
    }

    /** Returns whether the ways were too many, so that only some were tried. */
    public boolean areSampled() {
        return areSampled;
    }

    /**
     * Returns a position's disguises, apart from itself. It returns none if the position is a disguise of an earlier
     * one, and some of its own, drawn at random, are too: they have then all been returned before.
     */
    public List<Disguise> newFor(int position, Seat viewer) {
        S state = walked.states.get(position);
        Function<SteeredContext, Fingerprint> disguising =
                random -> hasher.fingerprint(walked.rules.secrets().disguise(Expander.copy(state), viewer, random));
        Map<Fingerprint, Set<Fingerprint>> known = families.computeIfAbsent(viewer, any -> new HashMap<>());
        Fingerprint own = hasher.fingerprint(state);
        Set<Fingerprint> earlier = known.get(own);
        if (earlier != null
                && sample(disguising, position, SAMPLES_TO_CONFIRM).stream()
                        .allMatch(way -> earlier.contains(way.result()))) {
            return List.of();
        }
        Set<Fingerprint> family = new HashSet<>(Set.of(own));
        List<Disguise> disguises = new ArrayList<>();
        for (Way<Fingerprint> way : ways(disguising, position)) {
            if (family.add(way.result())) {
                known.putIfAbsent(way.result(), family);
                disguises.add(new Disguise(way.drawList(), walked.positions.find(way.result())));
            }
        }
        return disguises;
    }

    private List<Way<Fingerprint>> ways(Function<SteeredContext, Fingerprint> disguising, int position) {
        try {
            hasher.takeWords();
            return areSampled
                    ? sample(disguising, position, SAMPLES)
                    : new ChanceWalk<>(disguising, hasher, new Budget(1)).ways();
        } catch (Budget.Exceeded tooMany) {
            areSampled = true;
            return sample(disguising, position, SAMPLES);
        }
    }

    private static List<Way<Fingerprint>> sample(
            Function<SteeredContext, Fingerprint> disguising, long seed, int count) {
        Chance random = Chance.seeded(seed);
        return Stream.generate(() -> new SteeredContext((index, fork) -> fork.sample(random)))
                .limit(count)
                .map(context -> new Way<>(disguising.apply(context), 0, context.draws))
                .toList();
    }
}
