package dev.cellwar.core.bots;

import java.util.List;

/**
 * A rule set with bots of its own. By custom {@code basic} is a rule of thumb and {@code strong} the best.
 *
 * @param <M> a move
 * @param <V> a view
 */
public interface ProvidesBots<M, V> {
    /** Returns the bots, apart from {@code random} and {@code mcts}, which every rule set gets. */
    List<BotType<M, V>> bots();
}
