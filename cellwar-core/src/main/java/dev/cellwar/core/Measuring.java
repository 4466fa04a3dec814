package dev.cellwar.core;

import java.util.Map;

/**
 * A rule set that names figures of its own about a match, which a balance sweep averages over many.
 *
 * @param <S> the state
 */
public interface Measuring<S> {
    /**
     * Returns finite figures by name, for a state at which play has ended or been stopped. Something that did or did
     * not happen is 1 or 0, so that its mean is its chance.
     */
    Map<String, Double> measures(S state);
}
