package dev.cellwar.server.web;

import dev.cellwar.server.host.RefusalCode;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Lets each client do something so many times in a period. All counts start again together. */
public final class Throttle {
    private record Window(long start, Map<String, AtomicInteger> counts) {}

    private final int most;
    private final long periodNanos;
    private final String what;
    private Window window = new Window(System.nanoTime(), new ConcurrentHashMap<>());

    private Throttle(int most, Duration period, String what) {
        this.most = most;
        this.periodNanos = period.toNanos();
        this.what = what;
    }

    /** Takes what is counted, as in "logins". */
    public static Throttle perMinute(int most, String what) {
        return new Throttle(most, Duration.ofMinutes(1), what + " a minute");
    }

    public static Throttle perSecond(int most, String what) {
        return new Throttle(most, Duration.ofSeconds(1), what + " a second");
    }

    /** Counts one use, or refuses it with {@code TooManyRequests}. */
    public void take(String client) {
        if (counts().computeIfAbsent(client, key -> new AtomicInteger()).incrementAndGet() > most) {
            throw RefusalCode.TOO_MANY_REQUESTS.because("the limit for one client is " + most + " " + what);
        }
    }

    private synchronized Map<String, AtomicInteger> counts() {
        long now = System.nanoTime();
        if (now - window.start() >= periodNanos) {
            window = new Window(now, new ConcurrentHashMap<>());
        }
        return window.counts();
    }
}
