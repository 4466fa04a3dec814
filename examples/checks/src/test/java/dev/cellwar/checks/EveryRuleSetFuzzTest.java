package dev.cellwar.checks;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Damaged replays, moves and options end in a result or a one-line error; the mutator asserts that. */
class EveryRuleSetFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1000);
    private static final Registry<RuleSet<?, ?, ?>> RULE_SETS = Registry.ruleSets();

    private final Mutator mutator = new Mutator(Long.getLong("fuzz.seed", 1));

    static Stream<Named<RuleSet<?, ?, ?>>> ruleSets() {
        return RULE_SETS.all().stream().map(rules -> Named.of(rules.id(), rules));
    }

    @ParameterizedTest
    @MethodSource("ruleSets")
    void replays(RuleSet<?, ?, ?> rules) {
        Match<?, ?> match = played(rules, 8);
        match.rollback(4);
        if (rules.seats() > 0) {
            match.leave(match.toAct(), Departure.TIMEOUT);
        }
        List<byte[]> samples =
                Stream.of(Replay.Format.values()).map(Replay.of(match)::toBytes).toList();

        mutator.fuzz(samples, ROUNDS, bytes -> Replay.read(bytes, RULE_SETS).toBytes(Replay.Format.JSON));
    }

    @ParameterizedTest
    @MethodSource("ruleSets")
    <M> void moves(RuleSet<?, M, ?> rules) {
        List<Entry<M>> log = played(rules, 10).log();
        for (int length = 1; length < log.size(); length++) {
            if (log.get(length) instanceof Entry.Played<M> next) {
                Match<M, ?> match = Match.resume(rules, log.subList(0, length), ChanceSource.seeded(1));
                mutator.fuzzText(List.of(Json.tagged(next.move()).toString()), ROUNDS / 10, text -> {
                    M move = Json.readTagged(Json.parse(text), rules.moveType());
                    match.fork(ChanceSource.seeded(1)).play(next.seat(), move);
                });
            }
        }
    }

    @ParameterizedTest
    @MethodSource("ruleSets")
    void options(RuleSet<?, ?, ?> rules) {
        mutator.fuzzText(
                List.of(Options.of(rules).toString()),
                ROUNDS,
                text -> Json.tree(
                        played(Options.with(rules, Json.parse(text)), 3).reveal()));
    }

    private static <M> Match<M, ?> played(RuleSet<?, M, ?> rules, int moves) {
        Match<M, ?> match = Match.start(rules, 1);
        Chance random = Chance.seeded(1);
        while (match.length() <= moves && !match.isOver()) {
            if (match.needsStep()) {
                match.step();
            } else {
                Seat seat = match.toAct();
                match.play(seat, match.observe(seat).sample(random));
            }
        }
        return match;
    }
}
