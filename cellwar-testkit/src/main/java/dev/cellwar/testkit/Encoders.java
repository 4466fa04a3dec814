package dev.cellwar.testkit;

import dev.cellwar.core.Observation;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Keeps rule sets' encoders, as a learner does, and asks them. Making one may play matches. Threads may share this. */
final class Encoders {
    private final IdentityHashMap<RuleSet<?, ?, ?>, Map<String, ?>> made = new IdentityHashMap<>();

    /** Returns each encoder under a phrase for it, or none. */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    synchronized <M, V> Map<String, Encoder<M, V>> of(RuleSet<?, M, V> rules) {
        if (!(rules instanceof Encodable)) {
            return Map.of();
        }
        return (Map<String, Encoder<M, V>>) made.computeIfAbsent(rules, any -> {
            Map<String, Encoder<M, V>> encoders = new TreeMap<>();
            encoders.put("the encoder", Encoder.of(rules));
            ((Encodable<M, V>) rules)
                    .otherEncoders()
                    .forEach((name, encoder) -> encoders.put("the encoder " + name, encoder));
            return encoders;
        });
    }

    static <M, V> byte[] mask(Encoder<M, V> encoder, Observation<M, V> observation) {
        byte[] mask = new byte[encoder.actions()];
        encoder.mask(observation, ByteBuffer.wrap(mask));
        return mask;
    }

    static List<Integer> legalActions(byte[] mask) {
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
