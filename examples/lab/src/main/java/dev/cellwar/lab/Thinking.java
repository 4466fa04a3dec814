package dev.cellwar.lab;

import dev.cellwar.core.bots.Bot;
import java.util.Arrays;
import java.util.List;

/** How long each player took over its moves. Unlike the rest of the results, it differs from run to run. */
final class Thinking {
    /** By player: the seconds in all, and the moves that they were spent on. */
    record Stored(List<Double> total, List<Long> moves) {}

    private final long[] nanos;
    private final long[] moves;

    Thinking(int players) {
        nanos = new long[players];
        moves = new long[players];
    }

    <M, V> Bot<M, V> timed(Bot<M, V> bot, int player) {
        return observation -> {
            long began = System.nanoTime();
            try {
                return bot.choose(observation);
            } finally {
                nanos[player] += System.nanoTime() - began;
                moves[player]++;
            }
        };
    }

    void add(Stored other) {
        Tally.requireSize(other.total, nanos.length);
        Tally.requireSize(other.moves, nanos.length);
        for (int player = 0; player < nanos.length; player++) {
            nanos[player] += Math.round(other.total.get(player) * 1e9);
            moves[player] += other.moves.get(player);
        }
    }

    double secondsPerMove(int player) {
        return nanos[player] / 1e9 / moves[player];
    }

    Stored stored() {
        return new Stored(
                Arrays.stream(nanos).mapToObj(time -> time / 1e9).toList(),
                Arrays.stream(moves).boxed().toList());
    }
}
