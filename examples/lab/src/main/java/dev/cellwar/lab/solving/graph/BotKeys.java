package dev.cellwar.lab.solving.graph;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Resampling;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Names a position by what a bot can observe of it, alike during the walk and in play. */
public final class BotKeys {
    private BotKeys() {}

    public static <M, V> long of(Observation<M, V> observation, RuleSet<?, M, V> rules, Hasher hasher) {
        return ofState(
                        rules,
                        () -> observation
                                .imagine(Chance.seeded(0))
                                .canonicalJson()
                                .get("state"),
                        hasher)
                .orElseGet(() -> ofView(observation.seat(), observation.view(), observation.moves(), hasher));
    }

    public static long ofView(Seat seat, Object view, List<?> moves, Hasher hasher) {
        return ofView(
                seat, hasher.hash(view), moves.stream().mapToLong(hasher::hash).toArray());
    }

    static long ofView(Seat seat, long view, long[] moves) {
        long key = Hasher.combine(view, seat.index());
        for (long move : moves) {
            key = Hasher.combine(key, move);
        }
        return key;
    }

    /** Where there are no secrets a hand-written view may still leave something out, but a bot may read the state. */
    static OptionalLong ofState(RuleSet<?, ?, ?> rules, Supplier<JsonNode> state, Hasher hasher) {
        if (rules instanceof OpenRuleSet
                || rules instanceof Resampling
                || !rules.secrets().isNone()) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(hasher.hash(state.get().toString()));
        } catch (PluginException noJsonForm) {
            return OptionalLong.empty();
        }
    }
}
