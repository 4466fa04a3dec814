package dev.cellwar.testkit;

import dev.cellwar.core.Observation;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Asks a rule set's encoders. */
final class Encoders {
    private Encoders() {}

    /** Returns each encoder under a phrase for it, or none. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    static <M, V> Map<String, Encoder<M, V>> of(RuleSet<?, M, V> rules) {
        Map<String, Encoder<M, V>> encoders = new TreeMap<>();
        if (rules instanceof Encodable) {
            Encodable<M, V> encodable = (Encodable<M, V>) rules;
            encoders.put("the encoder", encodable.encoder());
            encodable.otherEncoders().forEach((name, encoder) -> encoders.put("the encoder " + name, encoder));
        }
        return encoders;
    }

    static <M, V> List<Integer> legalActions(Encoder<M, V> encoder, Observation<M, V> observation) {
        byte[] mask = new byte[encoder.actions()];
        encoder.mask(observation, ByteBuffer.wrap(mask));
        return IntStream.range(0, mask.length)
                .filter(action -> mask[action] != 0)
                .boxed()
                .toList();
    }

    static <M, V> float[] tensor(Encoder<M, V> encoder, Observation<M, V> observation) {
        float[] values = new float[encoder.size()];
        encoder.encode(observation.view(), observation.seat(), FloatBuffer.wrap(values));
        return values;
    }
}
