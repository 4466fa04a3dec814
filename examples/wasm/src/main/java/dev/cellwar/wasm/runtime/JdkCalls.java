package dev.cellwar.wasm.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.teavm.interop.Import;

/** Plain methods of the JDK that TeaVM lacks. */
public final class JdkCalls {
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private record Loaded<S>(S get) implements ServiceLoader.Provider<S> {
        @Override
        @SuppressWarnings("unchecked") // It is the class of an S.
        public Class<? extends S> type() {
            return (Class<? extends S>) get.getClass();
        }
    }

    private JdkCalls() {}

    @Replaces(ServiceLoader.class)
    public static <S> Stream<ServiceLoader.Provider<S>> stream(ServiceLoader<S> loader) {
        List<ServiceLoader.Provider<S>> providers = new ArrayList<>();
        loader.forEach(service -> providers.add(new Loaded<>(service)));
        return providers.stream();
    }

    @Replaces(String.class)
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int to = from;
            while (to < text.length() && text.charAt(to) != '\n' && text.charAt(to) != '\r') {
                to++;
            }
            lines.add(text.substring(from, to));
            from = to + (text.startsWith("\r\n", to) ? 2 : 1);
        }
        return lines.stream();
    }

    @Replaces(value = Character.class, isStatic = true)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Replaces(value = Math.class, isStatic = true)
    public static long multiplyHigh(long x, long y) {
        long xHigh = x >> Integer.SIZE;
        long yHigh = y >> Integer.SIZE;
        long xLow = x & LOW_HALF;
        long yLow = y & LOW_HALF;
        long middle = xHigh * yLow + ((xLow * yLow) >>> Integer.SIZE);
        return xHigh * yHigh + (middle >> Integer.SIZE) + (((middle & LOW_HALF) + xLow * yHigh) >> Integer.SIZE);
    }

    @Replaces(value = System.class, isStatic = true)
    public static long nanoTime() {
        return (long) (millisSinceStart() * 1e6);
    }

    @Import(module = "cellwar", name = "now")
    private static native double millisSinceStart();
}
