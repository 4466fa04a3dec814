package dev.cellwar.server.browser;

import dev.cellwar.core.Configurable;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Stepping;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.world.Extensible;
import dev.cellwar.server.host.RefusalCode;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** A time by which a job must be done. A small file can ask for hours of play, so its size alone is no limit. */
final class Deadline {
    /** What reading and showing a replay can ask of a rule set. */
    private static final List<Class<?>> INTERFACES = List.of(
            RuleSet.class,
            Configurable.class,
            Extensible.class,
            Leaving.class,
            Revealing.class,
            Stepping.class,
            Terminal.class);

    private final long start = System.nanoTime();
    private final Duration allowed;

    Deadline(Duration allowed) {
        this.allowed = allowed;
    }

    boolean hasPassed() {
        return System.nanoTime() - start >= allowed.toNanos();
    }

    void check() {
        if (hasPassed()) {
            throw RefusalCode.TOO_LARGE.because(
                    "this takes longer to play than the limit of " + allowed.toSeconds() + " seconds");
        }
    }

    /** Returns the same rule sets, which refuse to go on once this has passed: reading a replay has no other hook. */
    Registry<RuleSet<?, ?, ?>> bind(Registry<RuleSet<?, ?, ?>> ruleSets) {
        List<RuleSet<?, ?, ?>> bound =
                ruleSets.all().stream().<RuleSet<?, ?, ?>>map(this::bind).toList();
        return Registry.of("rule set", bound, RuleSet::id, RuleSet::id);
    }

    private RuleSet<?, ?, ?> bind(RuleSet<?, ?, ?> rules) {
        InvocationHandler checked = (proxy, method, arguments) -> {
            check();
            try {
                Object result = method.invoke(rules, arguments);
                return result instanceof RuleSet<?, ?, ?> configured ? bind(configured) : result;
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
            }
        };
        Class<?>[] interfaces =
                INTERFACES.stream().filter(type -> type.isInstance(rules)).toArray(Class<?>[]::new);
        return (RuleSet<?, ?, ?>) Proxy.newProxyInstance(RuleSet.class.getClassLoader(), interfaces, checked);
    }
}
