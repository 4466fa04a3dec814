package dev.cellwar.python;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.python.Episode.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Rows of episodes that are stepped together, into {@link SharedArrays}. Where opponents may be slow or are Python's,
 * a change is returned as a job to wait for; otherwise it is done on return.
 */
public final class Batch<M, V> {
    /** A row's reset: 0 leaves it alone. */
    private static final byte NEXT_EPISODE = 1;

    private static final byte NEW_SEED = 2;

    /** Fewer quick steps than this are not worth waking a thread for. */
    private static final int QUICK_ROWS_A_SHARE = 16;

    private record Saved(long seed, List<Long> actions) {}

    private record SavedRows(List<Saved> rows) {}

    private final EpisodeRules<M, V> rules;
    private final SharedArrays arrays;
    private final ParallelRows rows;
    private final List<@Nullable Episode<M, V>> episodes;
    private final boolean isQuick;
    private volatile @Nullable Job job;

    /** Makes rows that have no episodes until they are reset. */
    public Batch(Game<M, V> game, String settingsJson, SharedArrays arrays) {
        var settings = Json.read(Json.parse(settingsJson), EpisodeRules.Settings.class);
        this.arrays = arrays;
        rules = new EpisodeRules<>(game, settings, () -> Objects.requireNonNull(job));
        isQuick = rules.isQuick();
        rows = new ParallelRows(settings.count(), isQuick ? QUICK_ROWS_A_SHARE : 1, settings.threads());
        episodes = new ArrayList<>(Collections.nCopies(settings.count(), null));
    }

    /** Starts new episodes in the rows that the arrays name. */
    public @Nullable Job reset() {
        return change(row -> {
            byte reset = arrays.resets.get(row);
            if (reset == NEW_SEED) {
                start(row, arrays.inputs.get(row));
            } else if (reset == NEXT_EPISODE) {
                start(row, episode(row).nextSeed());
            }
        });
    }

    /** Throws if an action is outside its mask, and changes nothing. */
    public void requireLegal() {
        for (int row = 0; row < episodes.size(); row++) {
            Episode<M, V> episode = episode(row);
            long action = arrays.inputs.get(row);
            if (episode.state == State.PLAYING && !Masks.allows(episode.mask, action)) {
                String place = episodes.size() == 1 ? "" : "environment " + row + ": ";
                throw new RefusedException(Refusal.invalid(place + Masks.whyNot(episode.mask, action)));
            }
        }
    }

    /** Takes each row's action. A row whose episode has ended starts the next instead. */
    public @Nullable Job step() {
        return change(row -> {
            Episode<M, V> episode = episode(row);
            if (episode.state == State.PLAYING) {
                episode.step(arrays.inputs.get(row));
            } else {
                start(row, episode.nextSeed());
            }
        });
    }

    /** Returns what {@link #restore} needs. */
    public String save() {
        List<Saved> saved = new ArrayList<>();
        for (int row = 0; row < episodes.size(); row++) {
            saved.add(new Saved(episode(row).seed, episode(row).actions()));
        }
        return Json.tree(new SavedRows(saved)).toString();
    }

    /** Plays saved episodes again, which also brings their bots to where they were. */
    public @Nullable Job restore(String json) {
        List<Saved> saved = Json.read(Json.parse(json), SavedRows.class).rows;
        return change(row -> {
            start(row, saved.get(row).seed);
            saved.get(row).actions.forEach(episode(row)::step);
        });
    }

    /** Returns for each row why its action was illegal, or an empty text. */
    public String whyIllegal() {
        return Json.tree(episodes.stream()
                        .map(episode -> Objects.requireNonNull(episode).whyIllegal)
                        .toList())
                .toString();
    }

    /** Returns the last reward of each seat in a row. */
    public String rewards(int row) {
        return Json.tree(Seat.first(rules.game.rules.seats()).stream()
                        .map(episode(row)::reward)
                        .toList())
                .toString();
    }

    /** Returns what a seat knows in a row. */
    public SeatView<M, V> observe(int row, int seat) {
        Episode<M, V> episode = episode(row);
        var begun = seat == episode.seat.number() ? episode.encoder : null;
        long seed = SeatView.seedOf(episode.seed, episode.steps(), Seat.of(seat));
        return new SeatView<>(rules.game, episode.match.observe(Seat.of(seat)), seed, begun);
    }

    /** Returns a copy of a row's match. */
    public HostedMatch<M, V> match(int row) {
        Episode<M, V> episode = episode(row);
        return new HostedMatch<>(rules.game, episode.seed, episode.match.log(), null);
    }

    private void start(int row, long seed) {
        episodes.set(row, Episode.start(rules, seed));
    }

    private Episode<M, V> episode(int row) {
        return Objects.requireNonNull(episodes.get(row), "the row has not been reset");
    }

    private @Nullable Job change(IntConsumer work) {
        IntConsumer workAndWrite = row -> {
            work.accept(row);
            arrays.write(row, episode(row));
        };
        if (isQuick) {
            rows.forEach(() -> false, workAndWrite);
            return null;
        }
        return Job.start(started -> {
            // A job that was given up on may not have ended yet.
            synchronized (this) {
                started.requireWanted();
                job = started;
                rows.forEach(started::isCancelled, workAndWrite);
                return this;
            }
        });
    }
}
