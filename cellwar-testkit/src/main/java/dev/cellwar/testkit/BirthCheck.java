package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The part of {@link Law#DISCREET} that watches secrets come into being. It lets a step go two ways, by
 * another move or another draw, and looks into the results that a seat cannot tell apart.
 */
final class BirthCheck<M, V> extends Check<M, V> {
    private static final int SET_UP_CHANGES = 8;
    private static final int DISGUISES = 12;
    private static final int DISGUISES_FOR_PLACES = 60;
    private static final int TRIES_FOR_ANOTHER_MOVE = 4;

    private final GapCheck<M, V> gaps;

    BirthCheck(Trial<M, V> trial, Match<M, V> match, GapCheck<M, V> gaps) {
        super(trial, match);
        this.gaps = gaps;
    }

    /** Changes one draw of the set-up at a time. */
    void compareSetUps(Chance random) {
        Branch<M, V> real = new Branch<>(match.rules(), trial.source());
        for (int i = 0; i < Math.min(2 * real.draws(), SET_UP_CHANGES); i++) {
            Seat viewer = random.pick(seats());
            ChanceSource changed = real.withOneDrawChanged(trial.source(), random);
            Branch<M, V> other = new Branch<>(match.rules(), changed);
            if (!real.looksSameAs(other, viewer)) {
                continue;
            }
            String whose = "a set-up that looks the same to player " + viewer;
            if (hasSecrets()) {
                requireSameEvents(real, other, viewer, whose + " told it other events");
            }
            if (hearsSame(real, other, viewer) && hasSameMoves(real.match, other.match, viewer)) {
                gaps.examine(real.match, other.match, viewer, "a draw of the set-up", random);
                DisguiseCheck.requireSameAdvice(
                        trial,
                        () -> Match.start(match.rules(), trial.source()),
                        () -> Match.start(match.rules(), changed),
                        viewer,
                        i,
                        i == 0 && random.below(4) == 0,
                        whose + " changed ");
            }
        }
    }

    void compare(Seat viewer, Step<M> step, boolean closely, Chance random) {
        ChanceSource draws = ChanceSource.seeded(random.below(Integer.MAX_VALUE));
        Branch<M, V> real = new Branch<>(match::fork, step, draws);
        if (real.draws() > 0) {
            Branch<M, V> other = new Branch<>(match::fork, step, real.withOneDrawChanged(draws, random));
            compare(real, other, viewer, "what is drawn when " + step, closely, random);
        }
        if (step instanceof Step.Play<M> play && play.seat() != viewer) {
            Step.Play<M> instead = anotherMove(play, random);
            if (!instead.equals(play)) {
                Branch<M, V> other = new Branch<>(match::fork, instead, draws);
                compare(real, other, viewer, "whether " + step + " or " + instead.shown(), closely, random);
            }
        }
    }

    /** Prefers a move of the same kind, which is likelier to look the same. */
    private Step.Play<M> anotherMove(Step.Play<M> play, Chance random) {
        Step.Play<M> found = play;
        for (int i = 0; i < TRIES_FOR_ANOTHER_MOVE; i++) {
            Step.Play<M> other = Step.Play.choose(match, play.seat(), random);
            if (!other.equals(play)) {
                found = other;
                if (other.move().getClass() == play.move().getClass() || random.below(3) == 0) {
                    break;
                }
            }
        }
        return found;
    }

    void compare(Branch<M, V> one, Branch<M, V> other, Seat viewer, String what, boolean closely, Chance random) {
        boolean hearsSame = hearsSame(one, other, viewer);
        if ((hearsSame && !closely) || !one.looksSameAs(other, viewer)) {
            return;
        }
        if (hearsSame && hasSameMoves(one.match, other.match, viewer)) {
            gaps.examine(one.match, other.match, viewer, what, random);
        } else if (!hearsSame && hasSecrets() && differOnlyInSecrets(one.match, other.match, viewer, random)) {
            requireSameEvents(
                    one,
                    other,
                    viewer,
                    "player " + viewer + " may not know " + what
                            + " (if it may, show that in its view), but hears it in the events");
        }
    }

    private static boolean hearsSame(Branch<?, ?> one, Branch<?, ?> other, Seat viewer) {
        return JavaDifference.isSame(one.heardBy(viewer), other.heardBy(viewer));
    }

    /**
     * Equal views are not enough, since a view may leave out what is public. The declared change must
     * lead from one to the other, or from both to a third, or else shuffle the same things in the places where they differ.
     */
    private boolean differOnlyInSecrets(Match<M, V> one, Match<M, V> other, Seat viewer, Chance random) {
        JsonNode first = StateParts.stateOf(one);
        JsonNode second = StateParts.stateOf(other);
        if (first.equals(second)) {
            return false;
        }
        Set<String> varied = new HashSet<>();
        boolean holdSameThings = true;
        for (int i = 0; i < DISGUISES; i++) {
            int seed = random.below(Integer.MAX_VALUE);
            JsonNode firstChanged = disguised(one, viewer, seed);
            JsonNode secondChanged = disguised(other, viewer, seed);
            if (firstChanged.equals(second) || secondChanged.equals(first) || firstChanged.equals(secondChanged)) {
                return true;
            }
            varied.addAll(parts().differing(first, firstChanged));
            holdSameThings = holdSameThings && StateParts.values(firstChanged).equals(StateParts.values(secondChanged));
        }
        return holdSameThings
                && varied.containsAll(parts().differing(first, second))
                && reachesEveryDifference(one, second, viewer, random);
    }

    /**
     * Where a card is an index or a key, the values are the same whichever card has gone. Then either its
     * place is one that the change never touches, or the change keeps a total for it that the other result lacks.
     */
    private boolean reachesEveryDifference(Match<M, V> one, JsonNode second, Seat viewer, Chance random) {
        JsonNode first = StateParts.stateOf(one);
        Set<String> places = StateParts.places(first, second);
        Map<String, Double> totals = StateParts.totalsByKey(first);
        boolean keepsTotals = true;
        for (int i = 0; i < DISGUISES_FOR_PLACES; i++) {
            JsonNode changed = disguised(one, viewer, random.below(Integer.MAX_VALUE));
            places.removeAll(StateParts.places(first, changed));
            keepsTotals = keepsTotals && totals.equals(StateParts.totalsByKey(changed));
        }
        return places.isEmpty() && (!keepsTotals || totals.equals(StateParts.totalsByKey(second)));
    }
}
