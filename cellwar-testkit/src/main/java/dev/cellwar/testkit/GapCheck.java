package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of {@link Law#DISCREET} that finds what is hidden from a seat, but missing from {@code secrets}. */
final class GapCheck<M, V> extends Check<M, V> {
    private static final int DISGUISES = 60;
    private static final int STEPS_TO_SHOW = 60;

    /** A difference that never comes to matter would otherwise be looked into at every move. */
    private int enquiriesLeft = 6;

    GapCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    /** Looks into two matches that a seat cannot tell apart by anything that it has seen or heard. */
    void examine(Match<M, V> one, Match<M, V> other, Seat viewer, String what, Chance random) {
        Set<String> parts = parts().differing(StateParts.stateOf(one), StateParts.stateOf(other));
        if (parts.isEmpty() || one.isOver()) {
            return;
        }
        trial.coverage().addUntold(viewer, parts);
        Supplier<@Nullable String> hidden = () -> {
            String why = whyItMatters(one, other, random);
            return why == null ? null : "player " + viewer + " cannot tell " + what + ", " + why;
        };
        if (!hasSecrets()) {
            String why = enquiriesLeft-- > 0 ? hidden.get() : null;
            require(why == null, () -> "it declares Secrets.none(), but " + why + ", at " + shown(parts));
        } else if (enquiriesLeft > 0
                && !changesAnything(one, viewer, random)
                && !changesAnything(other, viewer, random)) {
            enquiriesLeft--;
            String why = hidden.get();
            if (why != null) {
                // With no parts named, no later game can close the gap.
                addGap(
                        trial.coverage(),
                        viewer,
                        Set.of(),
                        why + "; yet secrets() then changes nothing for it, not even " + shown(parts));
            }
        } else {
            suspect(one, StateParts::stateOf, trial.coverage(), viewer, parts, hidden, random);
            examineViews(one, other, viewer, what, random);
        }
    }

    /** A hand that is dealt from a varied deck never differs alone in the state, but it does in its owner's view. */
    private void examineViews(Match<M, V> one, Match<M, V> other, Seat viewer, String what, Chance random) {
        Seat seer = random.pick(seats());
        Function<Match<M, V>, JsonNode> view = at ->
                Json.tree(Map.of("view of player " + seer, at.observe(seer).view()));
        Set<String> parts = seer == viewer ? Set.of() : parts().differing(view.apply(one), view.apply(other));
        if (!parts.isEmpty()) {
            Coverage coverage = trial.coverage().ofViews();
            coverage.addUntold(viewer, parts);
            suspect(one, view, coverage, viewer, parts, () -> "player " + viewer + " cannot tell " + what, random);
        }
    }

    /** Notes each part in which two guesses differ. A guess is what gets disguised, since its lists may be in another order. */
    void examineGuesses(Match<M, V> one, Match<M, V> other, Seat viewer, Chance random) {
        for (String part : parts().differing(StateParts.stateOf(one), StateParts.stateOf(other))) {
            String why = "resample has to guess for player " + viewer;
            require(hasSecrets(), () -> "it declares Secrets.none(), but " + why + ", at " + part);
            suspect(one, StateParts::stateOf, trial.coverage(), viewer, Set.of(part), () -> why, random);
        }
    }

    /** Only the end of all games can say that a part is never varied. */
    private void suspect(
            Match<M, V> at,
            Function<Match<M, V>, JsonNode> contents,
            Coverage coverage,
            Seat viewer,
            Set<String> parts,
            Supplier<@Nullable String> hidden,
            Chance random) {
        if (coverage.hasVariedAny(viewer, parts)
                || coverage.hasGap(viewer, parts, trial.length())
                || enquiriesLeft-- <= 0) {
            return;
        }
        JsonNode real = contents.apply(at);
        for (int i = 0; i < DISGUISES && !coverage.hasVariedAny(viewer, parts); i++) {
            Match<M, V> changed = at.disguise(viewer, random, ChanceSource.scripted());
            coverage.addVaried(viewer, parts().differing(real, contents.apply(changed)));
        }
        String why = coverage.hasVariedAny(viewer, parts) ? null : hidden.get();
        if (why != null) {
            addGap(coverage, viewer, parts, why + "; yet secrets() never changes " + shown(parts) + " for it");
        }
    }

    private void addGap(Coverage coverage, Seat viewer, Set<String> parts, String what) {
        if (!coverage.hasGap(viewer, parts, trial.length())) {
            LawViolation violation = trial.violation(new Broken(what + ", so a leak of that would go unseen"));
            coverage.addGap(new Coverage.Gap(viewer, parts, trial.length(), violation));
        }
    }

    private boolean changesAnything(Match<M, V> at, Seat viewer, Chance random) {
        JsonNode state = StateParts.stateOf(at);
        for (int i = 0; i < DISGUISES; i++) {
            if (!state.equals(disguised(at, viewer, random.below(Integer.MAX_VALUE)))) {
                return true;
            }
        }
        return false;
    }

    /** A state may hold things that no view needs, so a difference counts only if somebody sees it, now or later. */
    private @Nullable String whyItMatters(Match<M, V> first, Match<M, V> second, Chance random) {
        ChanceSource draws = ChanceSource.seeded(random.below(Integer.MAX_VALUE));
        Match<M, V> one = first.fork(draws);
        Match<M, V> other = second.fork(draws);
        for (int steps = 0; steps < STEPS_TO_SHOW; steps++) {
            for (Seat seat : seats()) {
                if (!JavaDifference.isSame(
                                one.observe(seat).view(), other.observe(seat).view())
                        || !hasSameMoves(one, other, seat)) {
                    return "which player " + seat + (steps == 0 ? " sees" : " comes to see");
                }
            }
            if (!Branch.standing(one).equals(Branch.standing(other))) {
                return "which decides how the match goes";
            }
            if (one.isOver()) {
                break;
            }
            Step<M> step = Step.choose(one, random, 0);
            if (step instanceof Step.Play<M> play
                    && other.check(play.seat(), play.move()).isPresent()) {
                return "which decides what player " + play.seat() + " may play";
            }
            step.takeIn(one);
            step.takeIn(other);
        }
        return null;
    }

    private static String shown(Set<String> parts) {
        return Coverage.outline(parts, List.copyOf(parts)).replace("/*", "");
    }
}
