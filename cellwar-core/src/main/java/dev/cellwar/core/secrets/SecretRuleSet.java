package dev.cellwar.core.secrets;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Spectating;
import dev.cellwar.core.text.SimpleTerminal;
import java.util.Locale;

/**
 * The rules of a game that keeps its secrets in {@link Pile}s and {@link Hidden} values. All else in its
 * state is public, and so is who may act. Views, the reveal, the laws' disguise and guesses for search follow: a view is
 * the state itself, less the things that its seat does not know. Only {@link #render} is left to write.
 *
 * @param <S> the state, an immutable record
 * @param <M> a move
 */
public interface SecretRuleSet<S, M>
        extends RuleSet<S, M, S>, Spectating<S, S>, Revealing<S, S>, Resampling<S, S>, SimpleTerminal<M, S> {
    /** Returns the class's name in lower case. Replays store it, so override this if the class is renamed. */
    @Override
    default String id() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    @Override
    default S view(S state, Seat seat) {
        return Knowledge.view(state, seat);
    }

    @Override
    default S spectate(S state) {
        return Knowledge.view(state, null);
    }

    @Override
    default S reveal(S state) {
        return state;
    }

    @Override
    default Secrets<S> secrets() {
        return Knowledge::guess;
    }

    @Override
    default S resample(S view, Seat seat, Chance random) {
        return Knowledge.guess(view, seat, random);
    }
}
