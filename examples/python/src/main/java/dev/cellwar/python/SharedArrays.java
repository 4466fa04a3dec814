package dev.cellwar.python;

import dev.cellwar.python.Episode.State;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;

/** The memory of NumPy's arrays, each with a row for every episode. Threads may write different rows at once. */
public final class SharedArrays {
    /** Actions before a step, and seeds before a reset. */
    final LongBuffer inputs;

    /** What a reset does to each row. */
    final ByteBuffer resets;

    private final FloatBuffer[] tensors;
    private final ByteBuffer masks;
    private final DoubleBuffer rewards;
    private final DoubleBuffer scores;
    private final ByteBuffer states;
    private final ByteBuffer truncations;
    private final ByteBuffer seats;

    /** Wraps the arrays. */
    public SharedArrays(
            ByteBuffer inputs,
            ByteBuffer resets,
            ByteBuffer tensors,
            ByteBuffer masks,
            ByteBuffer rewards,
            ByteBuffer scores,
            ByteBuffer states,
            ByteBuffer truncations,
            ByteBuffer seats) {
        this.inputs = inputs.order(ByteOrder.nativeOrder()).asLongBuffer();
        this.resets = resets;
        this.masks = masks;
        this.rewards = rewards.order(ByteOrder.nativeOrder()).asDoubleBuffer();
        this.scores = scores.order(ByteOrder.nativeOrder()).asDoubleBuffer();
        this.states = states;
        this.truncations = truncations;
        this.seats = seats;
        FloatBuffer all = tensors.order(ByteOrder.nativeOrder()).asFloatBuffer();
        this.tensors = new FloatBuffer[states.capacity()];
        int size = all.capacity() / this.tensors.length;
        for (int row = 0; row < this.tensors.length; row++) {
            this.tensors[row] = all.slice(row * size, size);
        }
    }

    <M, V> void write(int row, Episode<M, V> episode) {
        episode.encoder.encode(episode.view(), episode.seat, tensors[row].clear());
        masks.put(row * episode.mask.length, episode.mask);
        rewards.put(row, episode.reward(episode.seat));
        scores.put(row, episode.state == State.OVER ? episode.score(episode.seat) : 0);
        states.put(row, (byte) episode.state.ordinal());
        truncations.put(row, (byte) (episode.isTruncated() ? 1 : 0));
        seats.put(row, (byte) episode.seat.number());
    }
}
