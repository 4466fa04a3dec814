package dev.cellwar.server.host;

import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Those who follow one match on this server. */
final class Watchers {
    private final String id;
    private final Presence presence;
    private final Runnable onClose;
    private final List<Subscription> all = new CopyOnWriteArrayList<>();

    private final class Subscription implements Watch {
        private final Optional<Seat> seat;
        private final Watcher watcher;

        Subscription(Optional<Seat> seat, Watcher watcher) {
            this.seat = seat;
            this.watcher = watcher;
        }

        @Override
        public void close() {
            onClose.run();
            if (all.remove(this)) {
                seat.ifPresent(held -> presence.countSocket(held, -1));
            }
        }
    }

    Watchers(String id, Presence presence, Runnable onClose) {
        this.id = id;
        this.presence = presence;
        this.onClose = onClose;
    }

    /** A watcher with a seat makes that seat present. */
    Watch add(Optional<Seat> seat, Watcher watcher) {
        Subscription subscription = new Subscription(seat, watcher);
        seat.ifPresent(held -> presence.countSocket(held, 1));
        all.add(subscription);
        return subscription;
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    boolean followPresence() {
        return all.stream().anyMatch(subscription -> subscription.watcher.followsPresence());
    }

    /** One that fails does not keep the others from hearing. */
    void tell(Consumer<Watcher> news) {
        for (Subscription subscription : all) {
            try {
                news.accept(subscription.watcher);
            } catch (RuntimeException e) {
                RefusedException unused = Failures.refusalFor(e, "a watcher of match " + id);
            }
        }
    }

    /** Cuts off the watchers of a seat that was given back, who must not see its next player's hand. */
    void unseat(Seat seat) {
        for (Subscription subscription : all) {
            if (subscription.seat.equals(Optional.of(seat))) {
                subscription.close();
                subscription.watcher.lost(RefusalCode.BAD_TOKEN.because("you have left the lobby"));
            }
        }
    }

    void clear() {
        all.clear();
    }
}
