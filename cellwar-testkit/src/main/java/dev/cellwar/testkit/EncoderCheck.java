package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.learning.Encoder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The part of {@link Law#LEGAL} that holds a rule set's encoders to its moves. */
final class EncoderCheck<M, V> extends Check<M, V> {
    private static final int MOST_ACTIONS_A_MOVE = 1000;

    private final Map<String, Encoder<M, V>> encoders;

    EncoderCheck(Trial<M, V> trial, Match<M, V> match) {
        super(trial, match);
        encoders = trial.encoders();
    }

    @Override
    void inspect(Chance random) {
        encoders.forEach((name, encoder) -> {
            for (Seat seat : seats()) {
                Observation<M, V> observation = match.observe(seat);
                if (observation.mayAct() || match.isOver() || trial.isDue(random, 4)) {
                    inspect(name + ", for player " + seat + ", ", encoder, observation, random);
                }
            }
        });
    }

    private void inspect(String who, Encoder<M, V> first, Observation<M, V> observation, Chance random) {
        V view = observation.view();
        Encoder<M, V> encoder = first;
        for (int taken = 0; taken < MOST_ACTIONS_A_MOVE; taken++) {
            float[] tensor = Encoders.tensor(encoder, observation);
            requireInRange(who, tensor);
            require(
                    Arrays.equals(tensor, Encoders.tensor(encoder, observation)),
                    () -> who + "gives two different tensors for one view");
            if (!observation.mayAct()) {
                return;
            }
            byte[] mask = Encoders.mask(encoder, observation);
            List<Integer> actions = Encoders.legalActions(mask);
            actions.forEach(each -> require(
                    mask[each] == 1, () -> who + "marks action " + each + " with " + mask[each] + ", and not 1"));
            require(!actions.isEmpty(), () -> who + "leaves no action in the mask");
            if (taken == 0) {
                requireListedMoves(who, encoder, observation, view, actions);
            }
            // Beginning a move may take a search, so only one beginning is followed.
            int action = random.pick(actions);
            Optional<Encoder<M, V>> next = encoder.after(view, action);
            if (next.isEmpty()) {
                requireLegal(who, encoder.move(view, action), action, observation.seat());
                return;
            }
            encoder = next.get();
            require(
                    encoder.actions() == first.actions() && encoder.shape().equals(first.shape()),
                    () -> who + "changes its shape or its number of actions after action " + action);
        }
        throw new Broken(who + "has made no move after " + MOST_ACTIONS_A_MOVE + " actions");
    }

    private static void requireInRange(String who, float[] tensor) {
        for (int i = 0; i < tensor.length; i++) {
            if (!(tensor[i] >= 0 && tensor[i] <= 1)) {
                throw new Broken(who + "gives value " + i + " of the tensor as " + tensor[i] + ", outside 0 to 1");
            }
        }
    }

    private void requireListedMoves(
            String who, Encoder<M, V> encoder, Observation<M, V> observation, V view, List<Integer> actions) {
        Set<Integer> unmatched = new HashSet<>(actions);
        boolean hasBeginnings = false;
        for (M move : observation.moves()) {
            int action = encoder.action(view, move);
            if (action == Encoder.NO_ACTION) {
                hasBeginnings = true;
                require(
                        !observation.listsAllMoves()
                                || actions.stream()
                                        .anyMatch(each ->
                                                encoder.after(view, each).isPresent()),
                        () -> who + "has no action for the legal move " + Json.tagged(move));
                continue;
            }
            require(
                    actions.contains(action),
                    () -> who + "masks out action " + action + ", the legal move " + Json.tagged(move));
            M back = encoder.move(view, action);
            require(
                    move.equals(back),
                    () -> who + "numbers " + Json.tagged(move) + " as " + action + ", but reads that as "
                            + Json.tagged(back));
            unmatched.remove(action);
        }
        if (!observation.listsAllMoves()) {
            return;
        }
        for (int action : unmatched) {
            require(
                    hasBeginnings && encoder.after(view, action).isPresent(),
                    () -> who + "has action " + action + " in the mask, which no legal move has");
        }
    }

    private void requireLegal(String who, M move, int action, Seat seat) {
        match.check(seat, move).ifPresent(refusal -> {
            throw new Broken(who + "has action " + action + " in the mask, but " + Json.tagged(move) + " is refused: "
                    + refusal.message());
        });
    }
}
