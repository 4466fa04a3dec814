package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.learning.Encoder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One scripted game, with one law watching it. */
final class Trial<M, V> {
    private static final int PROBES = 10;
    private static final int NEAR_MISSES = 3;

    private final Law law;
    private final RuleSet<?, M, V> rules;
    private final Script script;
    private final long lawsSeed;
    private final Coverage coverage;
    private final Encoders encoders;
    private final Class<M> moveType;
    private final List<Step<M>> taken = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final List<M> seenMoves = new ArrayList<>();
    /** The draws of a history that was given, and not generated. */
    private @Nullable List<Integer> givenDraws;

    private List<M> givenProbes = List.of();
    private int length;
    private @Nullable Throwable failure;

    private Trial(Law law, RuleSet<?, M, V> rules, Script script, long lawsSeed, Coverage coverage, Encoders encoders) {
        this.lawsSeed = lawsSeed;
        this.coverage = coverage;
        this.encoders = encoders;
        this.law = law;
        this.rules = rules;
        this.script = script;
        this.moveType = rules.moveType();
    }

    static <M, V> Trial<M, V> run(
            Law law, RuleSet<?, M, V> rules, Script script, long lawsSeed, Coverage coverage, Encoders encoders) {
        Trial<M, V> trial = new Trial<>(law, rules, script, lawsSeed, coverage, encoders);
        try {
            trial.play();
        } catch (RuntimeException | AssertionError e) {
            trial.failure = e;
        }
        return trial;
    }

    /** Returns a trial whose caller takes the steps of a history, and which leaves nothing to the odds. */
    static <M, V> Trial<M, V> given(
            Law law, RuleSet<?, M, V> rules, List<Entry<M>> history, List<M> probes, long seed, Encoders encoders) {
        Trial<M, V> trial = new Trial<>(law, rules, new Script(0, 0, List.of()), seed, new Coverage(), encoders);
        trial.givenDraws =
                history.stream().flatMap(entry -> entry.draws().stream()).toList();
        trial.givenProbes = probes;
        return trial;
    }

    /** Starts the match, and returns the law's check of it. */
    Check<M, V> start() {
        Match<M, V> match = Match.start(rules, source(), events::add);
        return switch (law) {
            case LEGAL -> new LegalCheck<>(this, match);
            case ATOMIC -> new AtomicCheck<>(this, match);
            case LIVE -> new LiveCheck<>(this, match);
            case REPEATABLE -> new RepeatableCheck<>(this, match);
            case DURABLE -> new DurableCheck<>(this, match);
            case REVERSIBLE -> new ReversibleCheck<>(this, match);
            case DISCREET -> new DiscreetCheck<>(this, match);
        };
    }

    /** Notes a step that is about to be taken. */
    void announce(Step<M> step) {
        taken.add(step);
        events.clear();
    }

    private void play() {
        Check<M, V> check = start();
        Match<M, V> match = check.match;
        check.inspect(Chance.seeded(script.seed()));
        while (length < script.steps().size() && !match.isOver()) {
            Chance random = Chance.seeded(script.steps().get(length++));
            Step<M> step = Step.choose(match, random, script.departureOdds());
            announce(step);
            check.take(step, random);
            if (step instanceof Step.Play<M> play) {
                seenMoves.add(play.move());
            }
            check.inspect(random);
        }
    }

    ChanceSource source() {
        return givenDraws == null ? ChanceSource.seeded(script.seed()) : beginningWith(givenDraws);
    }

    /** Returns a source that gives some draws, as far as they fit, and then others. */
    static ChanceSource beginningWith(List<Integer> draws) {
        ChanceSource others = ChanceSource.seeded(0);
        return (index, bound) -> index < draws.size() ? draws.get(index) % bound : others.draw(index, bound);
    }

    /** Returns whether to make a slow check, which a generated game makes once in some times. */
    boolean isDue(Chance random, int odds) {
        return givenDraws != null || random.below(odds) == 0;
    }

    /** Returns the events of the latest step, or of the set-up. */
    List<Event> events() {
        return events;
    }

    /** Returns moves to try that may or may not be legal: some legal now, some from earlier, and some slightly wrong. */
    Set<M> probes(Match<M, V> match, Chance random) {
        Set<M> probes = new LinkedHashSet<>();
        for (Seat seat : match.acting().list()) {
            List<M> legal = match.observe(seat).moves();
            if (!legal.isEmpty()) {
                seenMoves.add(random.pick(legal));
                probes.add(random.pick(legal));
            }
        }
        for (int i = 0; i < PROBES && !seenMoves.isEmpty(); i++) {
            probes.add(random.pick(seenMoves));
        }
        for (M move : List.copyOf(probes).subList(0, Math.min(NEAR_MISSES, probes.size()))) {
            NearMisses.of(move, moveType, random).ifPresent(probes::add);
        }
        probes.addAll(givenProbes);
        return probes;
    }

    Script script() {
        return script.cut(length);
    }

    int length() {
        return length;
    }

    boolean failed() {
        return failure != null;
    }

    Coverage coverage() {
        return coverage;
    }

    Map<String, Encoder<M, V>> encoders() {
        return encoders.of(rules);
    }

    /** Plays another script under the same law and rules. */
    Trial<M, V> with(Script other) {
        return run(law, rules, other, lawsSeed, new Coverage(), encoders);
    }

    LawViolation violation() {
        return violation(Objects.requireNonNull(failure));
    }

    /** Describes a failure after the steps taken so far. */
    LawViolation violation(Throwable failure) {
        boolean thrown = !(failure instanceof Check.Broken);
        StringBuilder message = new StringBuilder(law + " is broken by " + rules.id() + ": ")
                .append(thrown ? failure : failure.getMessage())
                .append("\n  options: ")
                .append(Options.of(rules))
                .append(
                        givenDraws != null
                                ? "\n  draws: " + givenDraws
                                : "\n  seed: " + script.seed() + " (found with the laws' seed " + lawsSeed + ")")
                .append(taken.isEmpty() ? "\n  moves: none" : "\n  moves:");
        for (int i = 0; i < taken.size(); i++) {
            message.append("\n    " + (i + 1) + ". " + taken.get(i));
        }
        return new LawViolation(law, message.toString(), thrown ? failure : null);
    }
}
