package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Spectating;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** The part of {@link Law#DISCREET} that changes a seat's secrets, and compares all that it can reach. */
final class DisguiseCheck<M, V> extends Check<M, V> {
    private static final int SAMPLES = 3;

    /** Bots may think for long, so they are asked once a game. */
    private int botQuestionsLeft = 1;

    DisguiseCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
    }

    /** Compares the position, and then the step if there is one. A close look takes in the slower checks. */
    void compare(Seat viewer, List<Step<M>> steps, boolean closely, Chance random) {
        long seed = random.below(Integer.MAX_VALUE);
        ChanceSource draws = ChanceSource.seeded(seed);
        Match<M, V> real = match.fork(draws);
        Match<M, V> other = match.disguise(viewer, random, draws);
        String whose = "changing only what player " + viewer + " may not know changed ";
        if (closely || !trial.coverage().hasVaried()) {
            JsonNode state = StateParts.stateOf(real);
            trial.coverage().addSeen(parts().of(state));
            trial.coverage().addVaried(viewer, parts().differing(state, StateParts.stateOf(other)));
        }
        comparePositions(real, other, viewer, whose, random);
        if (closely) {
            requireSameAdvice(trial, () -> real, () -> other, viewer, seed, asksBots(real, viewer, random), whose);
        }
        for (Step<M> step : steps) {
            if (!(step instanceof Step.Play<M> play)
                    || other.check(play.seat(), play.move()).isEmpty()) {
                Supplier<Branch<M, V>> inReal = () -> new Branch<>(match::fork, step, draws);
                Supplier<Branch<M, V>> inOther = () -> new Branch<>(other::fork, step, draws);
                Branch<M, V> one = inReal.get();
                Branch<M, V> two = inOther.get();
                if (one.showsSameViewAs(two, viewer)) {
                    requireSameEvents(one, two, viewer, whose + "the events that it hears when " + step);
                    if (closely && one.looksSameAs(two, viewer) && hasSameMoves(one.match, two.match, viewer)) {
                        requireSameAdvice(
                                trial,
                                () -> inReal.get().match,
                                () -> inOther.get().match,
                                viewer,
                                seed,
                                asksBots(one.match, viewer, random),
                                whose);
                    }
                }
            }
        }
    }

    private boolean asksBots(Match<M, V> at, Seat viewer, Chance random) {
        return at.acting().contains(viewer) && random.below(8) == 0 && botQuestionsLeft-- > 0;
    }

    void comparePositions(Match<M, V> real, Match<M, V> other, Seat viewer, String whose, Chance random) {
        Observation<M, V> one = real.observe(viewer);
        Observation<M, V> two = other.observe(viewer);
        requireAlike(one.view(), two.view(), whose + "its view");
        requireAlike(real.acting(), other.acting(), whose + "who may act");
        requireAlike(real.outcome(), other.outcome(), whose + "the outcome");
        requireAlike(real.scores(), other.scores(), whose + "the scores");
        if (match.rules() instanceof Spectating) {
            requireAlike(real.spectate(), other.spectate(), whose + "the spectator's view");
        }
        requireAlike(real.round(), other.round(), whose + "the round");
        if (!one.mayAct()) {
            return;
        }
        requireAlike(one.listsAllMoves(), two.listsAllMoves(), whose + "the answer of listsAllMoves");
        requireAlike(one.moves(), two.moves(), whose + "its legal moves");
        for (int i = 0; i < SAMPLES; i++) {
            int seed = random.below(Integer.MAX_VALUE);
            requireAlike(
                    one.sample(Chance.seeded(seed)),
                    two.sample(Chance.seeded(seed)),
                    whose + "the move that sample gives it");
        }
        Set<M> probes = trial.probes(real, random);
        probes.addAll(trial.probes(other, random));
        for (M move : probes) {
            var answer = real.check(viewer, move);
            var otherAnswer = other.check(viewer, move);
            if (!answer.equals(otherAnswer)) {
                requireAlike(answer, otherAnswer, whose + "the answer to " + Json.tagged(move));
            }
        }
    }

    /** Each match is made just before it is asked about, so that what the rules last touched is its state. */
    static <M, V> void requireSameAdvice(
            Trial<M, V> trial,
            Supplier<Match<M, V>> one,
            Supplier<Match<M, V>> other,
            Seat viewer,
            long seed,
            boolean withBots,
            String whose) {
        var encoders = trial.encoders();
        Map<String, String> answers = Advisers.ask(one.get(), encoders, viewer, seed, withBots);
        Advisers.ask(other.get(), encoders, viewer, seed, withBots).forEach((what, answer) -> {
            String first = answers.get(what);
            // An answer may follow a hashed set's order, and a bot that runs against the clock may differ from itself.
            if (!answer.equals(first)
                    && JavaDifference.isSameInEveryOrder(
                            one.get().observe(viewer).view(),
                            other.get().observe(viewer).view())
                    && Objects.equals(
                            first,
                            Advisers.ask(one.get(), encoders, viewer, seed, withBots)
                                    .get(what))
                    && answer.equals(Advisers.ask(other.get(), encoders, viewer, seed, withBots)
                            .get(what))) {
                requireSame(
                        String.valueOf(first).lines().toList(), answer.lines().toList(), whose + what);
            }
        });
    }
}
