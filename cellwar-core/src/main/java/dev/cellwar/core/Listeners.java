package dev.cellwar.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds a change's events until it is complete, and then tells every listener all of them, in order. */
final class Listeners {
    private record Delivery(List<Event> events, List<Consumer<Event>> listeners) {}

    private final Queue<Delivery> deliveries = new ArrayDeque<>();
    private List<Consumer<Event>> listeners = List.of();
    private List<Event> held = new ArrayList<>();

    void add(Consumer<Event> listener) {
        List<Consumer<Event>> all = new ArrayList<>(listeners);
        all.add(listener);
        listeners = all;
    }

    void hold(Event event) {
        held.add(event);
    }

    void drop() {
        held.clear();
    }

    void deliver() {
        if (held.isEmpty()) {
            return;
        }
        deliveries.add(new Delivery(held, listeners));
        held = new ArrayList<>();
        if (deliveries.size() > 1) {
            // A listener has played on. Its events wait for the delivery that called it.
            return;
        }
        Throwable failure = null;
        for (; !deliveries.isEmpty(); deliveries.remove()) {
            failure = tell(deliveries.element(), failure);
        }
        if (failure != null) {
            Listeners.<RuntimeException>rethrow(failure);
        }
    }

    /** Returns the first failure so far. */
    private static @Nullable Throwable tell(Delivery delivery, @Nullable Throwable earlier) {
        Throwable failure = earlier;
        for (Event event : delivery.events) {
            for (Consumer<Event> listener : delivery.listeners) {
                try {
                    listener.accept(event);
                } catch (Throwable thrown) {
                    failure = failure == null ? thrown : failure;
                }
            }
        }
        return failure;
    }

    /** A host's own exception stays as it is, since hosts stop a match by throwing one. */
    @SuppressWarnings("unchecked") // A listener in another JVM language may throw a checked exception.
    private static <T extends Throwable> void rethrow(Throwable failure) throws T {
        if (failure instanceof IllegalArgumentException
                || failure instanceof IllegalStateException
                || failure instanceof NullPointerException
                || failure instanceof PluginException) {
            throw new ListenerException((RuntimeException) failure);
        }
        throw (T) failure;
    }
}
