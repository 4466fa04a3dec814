package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Checks {@link Law#DISCREET}: chooses whom to look at and how closely, and checks guesses itself. */
final class DiscreetCheck<M, V> extends Check<M, V> {
    /** A short game has few positions, so each of the first is looked at several times, and closely. */
    private static final int OPENING_MOVES = 5;

    private static final int LOOKS_AT_OPENING = 2;
    private static final int CLOSE_LOOK_ODDS = 12;

    private final DisguiseCheck<M, V> disguises;
    private final GapCheck<M, V> gaps;
    private final BirthCheck<M, V> births;

    DiscreetCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
        disguises = new DisguiseCheck<>(trial, match);
        gaps = new GapCheck<>(trial, match);
        births = new BirthCheck<>(trial, match, gaps);
    }

    @Override
    void take(Step<M> step, Chance random) {
        if (seats().isEmpty() || random.below(CLOSE_LOOK_ODDS) != 0) {
            step.takeIn(match);
            return;
        }
        takeKeepingViews(step, List.of(random.pick(seats())));
    }

    void takeKeepingViews(Step<M> step, List<Seat> viewers) {
        List<V> views = viewers.stream().map(seat -> match.observe(seat).view()).toList();
        List<JsonNode> before = views.stream().map(Json::tree).toList();
        step.takeIn(match);
        for (int i = 0; i < viewers.size(); i++) {
            requireSame(
                    before.get(i),
                    views.get(i),
                    "a view that player " + viewers.get(i) + " had kept went on changing with the state");
        }
    }

    @Override
    void inspect(Chance random) {
        if (seats().isEmpty()) {
            return;
        }
        boolean isOpening = trial.length() < OPENING_MOVES;
        Seat viewer = random.pick(seats());
        for (int look = isOpening ? LOOKS_AT_OPENING : 1; look > 0; look--) {
            lookAt(viewer, isOpening || match.isOver() || random.below(CLOSE_LOOK_ODDS) == 0, random);
            viewer = viewer.next(seats().size());
        }
        if (trial.length() == 0 && mayHide()) {
            births.compareSetUps(random);
        }
    }

    private boolean mayHide() {
        return hasSecrets()
                || !(match.rules() instanceof OpenRuleSet)
                || seats().stream().anyMatch(this::hasOwnView);
    }

    private boolean hasOwnView(Seat seat) {
        return trial.length() < OPENING_MOVES
                && !Json.tree(match.observe(seat).view()).equals(StateParts.stateOf(match));
    }

    private void lookAt(Seat viewer, boolean closely, Chance random) {
        List<Step<M>> steps = match.isOver() ? List.of() : steps(closely, random);
        if (hasSecrets()) {
            disguises.compare(viewer, steps, closely, random);
        }
        if (!closely && random.below(2) == 0) {
            return;
        }
        if (match.rules() instanceof Resampling && match.acting().contains(viewer)) {
            checkGuesses(viewer, closely, random);
        }
        if (mayHide()) {
            steps.forEach(step -> births.compare(viewer, step, closely, random));
        }
    }

    private List<Step<M>> steps(boolean closely, Chance random) {
        List<Step<M>> steps = new ArrayList<>(List.of(Step.choose(match, random, 0)));
        Seat leaver = random.pick(seats());
        // A disguise has no past, so it cannot undo a turn as the real match would.
        if (closely
                && match.rules() instanceof Leaving<?> leaving
                && !match.departed().contains(leaver)
                && !(leaving.rollsBackLeaversTurn() && match.acting().contains(leaver))) {
            steps.add(new Step.Leave<>(leaver, random.pick(List.of(Departure.values()))));
        }
        return steps;
    }

    void checkGuesses(Seat viewer, boolean closely, Chance random) {
        Observation<M, V> real = match.observe(viewer);
        Match<M, V> guess = real.imagine(random);
        Observation<M, V> guessed = guess.observe(viewer);
        String whose = "a guess that resample made from the view of player " + viewer;
        requireSame(real.view(), guessed.view(), whose + " changed that view");
        require(guessed.mayAct(), () -> whose + " does not let it act");
        requireSame(real.listsAllMoves(), guessed.listsAllMoves(), whose + " changed the answer of listsAllMoves");
        if (!real.moves().equals(guessed.moves())) {
            requireSame(inOrder(real.moves()), inOrder(guessed.moves()), whose + " changed its legal moves");
        }
        if (closely) {
            gaps.examineGuesses(guess, real.imagine(random), viewer, random);
            guess.play(viewer, real.sample(random));
        }
    }

    private Set<String> inOrder(List<M> moves) {
        return new TreeSet<>(
                moves.stream().map(move -> Json.tagged(move).toString()).toList());
    }
}
