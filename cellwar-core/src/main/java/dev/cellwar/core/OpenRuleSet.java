package dev.cellwar.core;

/**
 * The rules of a game without secrets: every seat sees the whole state.
 *
 * @param <S> the state, an immutable record
 * @param <M> a move
 */
public interface OpenRuleSet<S, M> extends RuleSet<S, M, S> {
    @Override
    default S view(S state, Seat seat) {
        return state;
    }

    @Override
    default Secrets<S> secrets() {
        return Secrets.none();
    }
}
