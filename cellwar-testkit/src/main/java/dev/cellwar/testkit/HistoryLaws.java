package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Checks the laws at the end of a history that the caller chooses, where {@link Laws} generates its own. A history is a
 * log of a start, moves and steps. Each method throws a {@link LawViolation}, and threads may share an instance.
 *
 * @param <M> a move
 * @param <V> a view
 */
public final class HistoryLaws<M, V> {
    private final RuleSet<?, M, V> rules;
    private final List<M> probes;
    private final long seed;
    private final Encoders encoders = new Encoders();

    /** Takes moves to try everywhere, legal or not, and a seed for the random ones that are tried beside them. */
    public HistoryLaws(RuleSet<?, M, V> rules, List<M> probes, long seed) {
        this.rules = rules;
        this.probes = List.copyOf(probes);
        this.seed = seed;
    }

    /**
     * Checks a law on the last step and on the position after it. For Discreet that is what needs no second position:
     * a view that was handed out does not change, and a guess fits.
     */
    public void check(Law law, List<Entry<M>> history) {
        run(law, history, history.size() - 1, (check, random) -> {
            if (history.size() > 1) {
                takeLast(check, Step.of(history.get(history.size() - 1)), random);
            }
            if (!(check instanceof DiscreetCheck<M, V> discreet)) {
                check.inspect(random);
            } else if (rules instanceof Resampling) {
                check.match.acting().list().forEach(seat -> discreet.checkGuesses(seat, false, random));
            }
        });
    }

    private void takeLast(Check<M, V> check, Step<M> step, Chance random) {
        if (check instanceof DurableCheck) {
            // It saves the match here, to see that the copy plays on alike.
            check.inspect(random);
        }
        check.trial.announce(step);
        if (check instanceof DiscreetCheck<M, V> discreet) {
            discreet.takeKeepingViews(step, check.seats());
        } else {
            check.take(step, random);
        }
    }

    /**
     * Checks that a viewer notices nothing when {@code secrets} changes the position with the given draws. The next
     * entries are then tried in both: where the views still agree, so must the events.
     */
    public void checkDisguise(List<Entry<M>> history, Seat viewer, List<Integer> draws, List<Entry<M>> next) {
        run(Law.DISCREET, history, history.size(), (check, random) -> {
            Supplier<Match<M, V>> disguised = () -> {
                ChanceSource source = Trial.beginningWith(draws);
                AtomicInteger drawn = new AtomicInteger();
                return check.match.disguise(
                        viewer, bound -> source.draw(drawn.getAndIncrement(), bound), ChanceSource.seeded(seed));
            };
            compare(
                    check,
                    disguised.get(),
                    viewer,
                    next,
                    "changing only what player " + viewer + " may not know changed ",
                    random);
        });
    }

    /** Checks the same of two histories that a viewer cannot, or must not, tell apart. */
    public void checkAlike(List<Entry<M>> history, List<Entry<M>> other, Seat viewer, List<Entry<M>> next) {
        run(Law.DISCREET, history, history.size(), (check, random) -> {
            Match<M, V> second = Match.resume(rules, other, ChanceSource.seeded(seed));
            String name = "the game with " + describe(other);
            compare(
                    check,
                    second,
                    viewer,
                    next,
                    "player " + viewer + " must not tell this from " + name + ", but that changed ",
                    random);
            if (!check.hasSecrets()) {
                new GapCheck<>(check.trial, check.match)
                        .examine(check.match, second, viewer, "this from " + name, random);
            }
        });
    }

    private void compare(
            Check<M, V> check, Match<M, V> other, Seat viewer, List<Entry<M>> next, String whose, Chance random) {
        new DisguiseCheck<>(check.trial, check.match).comparePositions(check.match, other, viewer, whose, random);
        DisguiseCheck.requireSameAdvice(check.trial, () -> check.match, () -> other, viewer, seed, false, whose);
        for (Entry<M> entry : next) {
            Step<M> step = Step.of(entry);
            if (!(step instanceof Step.Play<M> play)
                    || other.check(play.seat(), play.move()).isEmpty()) {
                Branch<M, V> one = branch(check.match, entry);
                Branch<M, V> two = branch(other, entry);
                if (one.showsSameViewAs(two, viewer)) {
                    Check.requireSameEvents(one, two, viewer, whose + "the events that it hears when " + step);
                }
            }
        }
    }

    /** Checks that no secret leaks at its birth, when a history's last entry is another instead. */
    public void checkBirth(List<Entry<M>> history, Entry<M> instead, Seat viewer) {
        Entry<M> last = history.get(history.size() - 1);
        run(Law.DISCREET, history, history.size() - 1, (check, random) -> {
            Branch<M, V> one = branch(check.match, last);
            Branch<M, V> other = branch(check.match, instead);
            if (history.size() > 1) {
                String what = "whether " + describe(List.of(last)) + " or " + describe(List.of(instead));
                new BirthCheck<>(check.trial, check.match, new GapCheck<>(check.trial, check.match))
                        .compare(one, other, viewer, what, false, random);
            } else if (check.hasSecrets() && one.looksSameAs(other, viewer)) {
                Check.requireSameEvents(
                        one,
                        other,
                        viewer,
                        "a set-up that looks the same to player " + viewer + ", with " + describe(List.of(instead))
                                + ", told it other events");
            }
        });
    }

    private Branch<M, V> branch(Match<M, V> from, Entry<M> entry) {
        ChanceSource draws = Trial.beginningWith(entry.draws());
        return entry instanceof Entry.Started
                ? new Branch<>(rules, draws)
                : new Branch<>(from::fork, Step.of(entry), draws);
    }

    private String describe(List<Entry<M>> entries) {
        return entries.stream()
                .map(entry -> entry instanceof Entry.Started
                        ? "the set-up's draws " + entry.draws()
                        : Step.of(entry) + (entry.draws().isEmpty() ? "" : " and draws " + entry.draws()))
                .collect(Collectors.joining(", then "));
    }

    /** Plays a history up to an entry, and then checks. */
    private void run(Law law, List<Entry<M>> history, int until, BiConsumer<Check<M, V>, Chance> checking) {
        if (history.isEmpty() || !(history.get(0) instanceof Entry.Started)) {
            throw new IllegalArgumentException("a history begins with the start of the match");
        }
        List<Step<M>> steps =
                history.stream().limit(until).skip(1).map(Step::of).toList();
        Trial<M, V> trial = Trial.given(law, rules, history, probes, seed, encoders);
        Chance random = Chance.seeded(Chance.derive(seed, history.size()));
        try {
            Check<M, V> check = trial.start();
            for (Step<M> step : steps) {
                trial.announce(step);
                if (check instanceof RepeatableCheck) {
                    // Its twins must keep up.
                    check.take(step, random);
                } else {
                    step.takeIn(check.match);
                }
            }
            checking.accept(check, random);
        } catch (RuntimeException | AssertionError e) {
            throw trial.violation(e);
        }
    }
}
