package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks {@link Law#DISCREET}. */
final class DiscreetCheck<M, V> extends Check<M, V> {
    private static final int SET_UP_CHANGES = 8;

    private boolean disguisedSomething;

    DiscreetCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    private boolean hasSecrets() {
        return !match.rules().secrets().isNone() && !seats().isEmpty();
    }

    @Override
    boolean wasExercised() {
        return disguisedSomething || !hasSecrets();
    }

    @Override
    void inspect(Chance random) {
        if (!hasSecrets()) {
            return;
        }
        Seat viewer = random.pick(seats());
        if (match.length() == 1) {
            compareSetUps(viewer, random);
        }
        ChanceSource draws = ChanceSource.seeded(random.below(Integer.MAX_VALUE));
        Match<M, V> real = match.fork(draws);
        Match<M, V> other = match.disguise(viewer, random, draws);
        disguisedSomething = disguisedSomething || !real.canonicalJson().equals(other.canonicalJson());
        String whose = "changing only what player " + viewer + " may not know changed ";
        requireSame(real.observe(viewer).view(), other.observe(viewer).view(), whose + "its view");
        requireSame(real.acting(), other.acting(), whose + "who may act");
        requireSame(real.outcome(), other.outcome(), whose + "the outcome");
        requireSame(legalMoves(real, viewer), legalMoves(other, viewer), whose + "its legal moves");
        Set<M> probes = trial.probes(real, random);
        probes.addAll(trial.probes(other, random));
        for (M move : probes) {
            requireSame(
                    real.check(viewer, move), other.check(viewer, move), whose + "the answer to " + Json.tagged(move));
        }
        if (!real.isOver()) {
            compareEvents(real, other, viewer, Step.choose(real, random, 0), whose);
        }
    }

    /** Changes one draw of the set-up at a time. Where the viewer's view stays the same, so must what it hears. */
    private void compareSetUps(Seat viewer, Chance random) {
        int draws = match.log().get(0).draws().size();
        Object heard = heardBy(viewer, trial.events());
        for (int i = 0; i < Math.min(draws, SET_UP_CHANGES); i++) {
            int changed = random.below(draws);
            ChanceSource source = (index, bound) ->
                    index == changed ? random.below(bound) : trial.source().draw(index, bound);
            List<Event> events = new ArrayList<>();
            Match<M, V> other = Match.start(match.rules(), source, events::add);
            if (Json.tree(match.observe(viewer).view())
                    .equals(Json.tree(other.observe(viewer).view()))) {
                requireSame(
                        heard,
                        heardBy(viewer, events),
                        "a set-up that looks the same to player " + viewer + " told it other events");
            }
        }
    }

    private static List<?> heardBy(Seat viewer, List<Event> events) {
        return events.stream()
                .filter(event -> event.audience().contains(viewer))
                .map(event -> Json.tagged(event.fact()))
                .toList();
    }

    private void compareEvents(Match<M, V> real, Match<M, V> other, Seat viewer, Step<M> step, String whose) {
        if (step instanceof Step.Play<M> play
                && other.check(play.seat(), play.move()).isPresent()) {
            return;
        }
        List<Object> heard = hear(real, viewer, step);
        List<Object> heardInOther = hear(other, viewer, step);
        if (Json.tree(real.observe(viewer).view())
                .equals(Json.tree(other.observe(viewer).view()))) {
            requireSame(heard, heardInOther, whose + "the events that it hears when " + step);
        }
    }

    private List<Object> hear(Match<M, V> copy, Seat viewer, Step<M> step) {
        List<Object> heard = new ArrayList<>();
        copy.listen(viewer, fact -> heard.add(Json.tagged(fact)));
        step.takeIn(copy);
        return heard;
    }

    private List<?> legalMoves(Match<M, V> copy, Seat viewer) {
        return copy.observe(viewer).moves().stream().map(Json::tagged).toList();
    }
}
