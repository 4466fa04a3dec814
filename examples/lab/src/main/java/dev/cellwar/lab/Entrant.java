package dev.cellwar.lab;

import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import java.util.function.LongFunction;

/**
 * A named player in many games. Many threads use it at once.
 *
 * @param <M> a move
 * @param <V> a view
 */
public interface Entrant<M, V> {
    /** Returns the name in results. */
    String name();

    /** Returns a bot for one seat of a match that has just begun. It may throw {@link ForfeitException} in its turn. */
    Bot<M, V> join(Match<M, V> match, Seat seat, long seed);

    /** Takes back a bot once its match has ended, been stopped or failed. */
    default void leave(Bot<M, V> bot) {}

    /** Enters the bot that a name such as {@code mcts:100} stands for. */
    static <M, V> Entrant<M, V> named(RuleSet<?, M, V> rules, String name) {
        return of(name, Bots.factory(rules, name));
    }

    /** Enters a bot that is made from a seed for each game. */
    static <M, V> Entrant<M, V> of(String name, LongFunction<Bot<M, V>> fromSeed) {
        return new Entrant<>() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Bot<M, V> join(Match<M, V> match, Seat seat, long seed) {
                return fromSeed.apply(seed);
            }
        };
    }
}
