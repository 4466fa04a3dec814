package dev.cellwar.wasm.runtime;

import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Where TeaVM's streams differ: its {@code distinct} forgets what it saw after a {@code flatMap}, and its sums drift. */
public final class StreamCalls {
    private StreamCalls() {}

    @Replaces(Stream.class)
    public static <T> Stream<T> distinct(Stream<T> stream) {
        Set<T> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Replaces(IntStream.class)
    public static IntStream distinct(IntStream stream) {
        Set<Integer> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Replaces(LongStream.class)
    public static LongStream distinct(LongStream stream) {
        Set<Long> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Replaces(DoubleStream.class)
    public static DoubleStream distinct(DoubleStream stream) {
        Set<Double> seen = new HashSet<>();
        return stream.filter(seen::add);
    }

    @Replaces(DoubleStream.class)
    public static double sum(DoubleStream stream) {
        return compensatedSum(stream.toArray());
    }

    @Replaces(DoubleStream.class)
    public static OptionalDouble average(DoubleStream stream) {
        double[] terms = stream.toArray();
        return terms.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(compensatedSum(terms) / terms.length);
    }

    /** Kahan's summation, which the JDK uses. */
    private static double compensatedSum(double[] terms) {
        double plain = 0;
        double sum = 0;
        double excess = 0;
        for (double term : terms) {
            double corrected = term - excess;
            double next = sum + corrected;
            excess = (next - sum) - corrected;
            sum = next;
            plain += term;
        }
        return Double.isInfinite(plain) ? plain : sum - excess;
    }
}
