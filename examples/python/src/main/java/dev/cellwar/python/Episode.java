package dev.cellwar.python;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.learning.Encoder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One episode: a match in which bots move until the learner must. It follows from its seed and the actions. */
final class Episode<M, V> {
    /** How it stands. */
    enum State {
        PLAYING,
        OVER,
        TRUNCATED,
        ILLEGAL
    }

    /** So that opponents who never let the learner move cannot hold up a reset for ever. */
    private static final int MOST_OPENING_MOVES = 100_000;

    private static final int MOST_DEALS = 100;

    final long seed;
    final Match<M, V> match;

    /** It is kept apart from the shared one, which Python may write to. */
    final byte[] mask;

    /** The learner's seat or, if it takes them all, the one that it moves or last moved for. */
    Seat seat;

    /** In a move of several actions, it remembers those so far. */
    Encoder<M, V> encoder;

    State state = State.PLAYING;
    String whyIllegal = "";

    private final EpisodeRules<M, V> rules;
    private final List<Bot<M, V>> opponents = new ArrayList<>();
    private final ByteBuffer maskBuffer;
    private long[] actions = new long[32];
    private int steps;
    private @Nullable V view;

    private Episode(EpisodeRules<M, V> rules, long seed) {
        this.rules = rules;
        this.seed = seed;
        match = Match.start(rules.game.rules, seed);
        mask = new byte[rules.encoder.actions()];
        maskBuffer = ByteBuffer.wrap(mask);
        encoder = rules.encoder;
        Chance random = Chance.seeded(Chance.derive(seed, 0));
        seat = Seat.of(
                rules.settings.seat().orElseGet(() -> random.roll(match.rules().seats())));
        for (var factory : rules.opponents) {
            opponents.add(factory.apply(Chance.derive(seed, opponents.size() + 1)));
        }
        playOn(MOST_OPENING_MOVES);
    }

    /** A deal that ends before the learner has moved is no episode, so another is dealt. */
    static <M, V> Episode<M, V> start(EpisodeRules<M, V> rules, long seed) {
        Episode<M, V> episode = new Episode<>(rules, seed);
        for (int deals = 1; episode.state != State.PLAYING; deals++) {
            if (deals == MOST_DEALS) {
                throw new BadInputException("with these options the match ends before the learner has a move");
            }
            episode = new Episode<>(rules, episode.nextSeed());
        }
        return episode;
    }

    long nextSeed() {
        return Chance.derive(seed, Seat.MAX + 1);
    }

    void step(long action) {
        if (steps == actions.length) {
            actions = Arrays.copyOf(actions, 2 * steps);
        }
        actions[steps++] = action;
        if (!Masks.allows(mask, action)) {
            whyIllegal = Masks.whyNot(mask, action);
            end(State.ILLEGAL);
            return;
        }
        V view = view();
        Optional<Encoder<M, V>> begun = encoder.after(view, (int) action);
        if (begun.isEmpty()) {
            match.play(seat, encoder.move(view, (int) action));
        }
        encoder = begun.orElse(rules.encoder);
        playOn(rules.settings.maxMoves());
        if (state == State.PLAYING && steps >= rules.settings.maxSteps()) {
            state = State.TRUNCATED;
        }
    }

    private void playOn(int mostMoves) {
        view = null;
        while (!match.isOver() && match.length() <= mostMoves) {
            Cancellation.check();
            if (match.needsStep()) {
                match.step();
                continue;
            }
            Seat mover = match.toAct();
            if (mover == seat || rules.learnerTakesEverySeat()) {
                seat = mover;
                encoder.mask(match.observe(seat), maskBuffer.clear());
                return;
            }
            Bot<M, V> bot = opponents.get(mover.index() - (mover.index() > seat.index() ? 1 : 0));
            match.play(mover, bot.choose(match.observe(mover)));
        }
        boolean isDecided = match.isOver() && match.outcome().orElseThrow().kind() != Outcome.Kind.UNFINISHED;
        end(isDecided ? State.OVER : State.TRUNCATED);
    }

    private void end(State how) {
        state = how;
        Arrays.fill(mask, (byte) 0);
    }

    /** As in Gymnasium's TimeLimit, the last step that is allowed counts even if it also ends the match. */
    boolean isTruncated() {
        return state == State.TRUNCATED || steps >= rules.settings.maxSteps();
    }

    /** The tensor and the next action need the same view. */
    V view() {
        if (view == null) {
            view = match.observe(seat).view();
        }
        return view;
    }

    /** Returns a seat's score in a match that is {@link State#OVER}. */
    double score(Seat of) {
        return match.scores().orElseThrow().of(of);
    }

    double reward(Seat of) {
        return switch (state) {
            case OVER -> rules.reward(score(of));
            case ILLEGAL -> of == seat ? -1 : 0;
            case PLAYING, TRUNCATED -> 0;
        };
    }

    int steps() {
        return steps;
    }

    List<Long> actions() {
        return Arrays.stream(actions, 0, steps).boxed().toList();
    }
}
