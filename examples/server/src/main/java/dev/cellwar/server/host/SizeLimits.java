package dev.cellwar.server.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Leaving;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Revealing;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Spectating;
import dev.cellwar.core.Stepping;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.world.Extensible;
import dev.cellwar.core.world.World;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Refuses matches and views that would take too much memory, before they are built where that is possible. */
public final class SizeLimits {
    /** Draws of chance in one match. They are all kept, and a round of many units makes many. */
    public static final int MOST_DRAWS = 1_000_000;

    /** What reading and showing a replay can ask of a rule set. */
    private static final List<Class<?>> INTERFACES = List.of(
            RuleSet.class,
            Configurable.class,
            Extensible.class,
            Leaving.class,
            Revealing.class,
            Scoring.class,
            Spectating.class,
            Stepping.class,
            Terminal.class);

    private final Plugins plugins;
    private final int mostUnits;
    private final int mostValues;

    SizeLimits(Settings settings, Plugins plugins) {
        this.plugins = plugins;
        mostUnits = settings.limit(Limit.MATCH_UNITS);
        mostValues = settings.limit(Limit.VIEW_VALUES);
    }

    public void checkUnits(int units) {
        if (units > mostUnits) {
            throw RefusalCode.TOO_LARGE.because(
                    "the match has " + units + " units, and this server allows at most " + mostUnits);
        }
    }

    /** Returns the number of values in a view, if that is within the limit. */
    public int checkView(Object view) {
        long values = Json.size(view, mostValues);
        if (values > mostValues) {
            throw RefusalCode.TOO_LARGE.because(
                    "a view of the match is larger than the limit of " + mostValues + " values");
        }
        return (int) values;
    }

    /** Returns a rule set under a client's options. */
    RuleSet<?, ?, ?> configure(RuleSet<?, ?, ?> rules, JsonNode options) {
        return unwrapped(Options.with(limited(rules), options));
    }

    static RuleSet<?, ?, ?> unwrapped(RuleSet<?, ?, ?> rules) {
        return Proxy.isProxyClass(rules.getClass()) && Proxy.getInvocationHandler(rules) instanceof Checks checks
                ? checks.rules
                : rules;
    }

    /** Returns the same rule sets, with every call timed and checked: reading a replay has no other hook. */
    public Registry<RuleSet<?, ?, ?>> limited(Registry<RuleSet<?, ?, ?>> ruleSets) {
        List<RuleSet<?, ?, ?>> limited =
                ruleSets.all().stream().<RuleSet<?, ?, ?>>map(this::limited).toList();
        return Registry.of("rule set", limited, RuleSet::id, RuleSet::id);
    }

    private RuleSet<?, ?, ?> limited(RuleSet<?, ?, ?> rules) {
        Class<?>[] interfaces =
                INTERFACES.stream().filter(type -> type.isInstance(rules)).toArray(Class<?>[]::new);
        return (RuleSet<?, ?, ?>) Proxy.newProxyInstance(RuleSet.class.getClassLoader(), interfaces, new Checks(rules));
    }

    private final class Checks implements InvocationHandler {
        private final RuleSet<?, ?, ?> rules;

        Checks(RuleSet<?, ?, ?> rules) {
            this.rules = rules;
        }

        @Override
        @SuppressWarnings("unchecked") // The options are on their way to these rules.
        public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            // A registry asks every rule set for its id, barred ones too.
            if (!method.getName().equals("id")) {
                plugins.requireSound(rules);
                plugins.enter(rules);
            }
            try {
                if (method.getDeclaringClass() == Configurable.class
                        && method.getName().equals("with")) {
                    checkUnits(((Configurable<Record>) rules).unitCount((Record) arguments[0]));
                }
                Object result = method.invoke(rules, arguments);
                if (result instanceof World<?> world) {
                    checkUnits(world.entities().size());
                }
                return result instanceof RuleSet<?, ?, ?> configured ? limited(configured) : result;
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
            }
        }
    }
}
