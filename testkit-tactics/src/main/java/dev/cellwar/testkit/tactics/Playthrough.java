package dev.cellwar.testkit.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.PluginException;
import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.BattleView;
import dev.cellwar.rules.tactics.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A battle that has been played to its end, to the limit of rounds, or to a fault.
 *
 * @param rounds what happened in each, from the set-up on
 * @param thrown what stopped it, if anything did
 */
record Playthrough(List<RoundRecord> rounds, Optional<RuntimeException> thrown) {
    /** @param drew whether anything was left to chance */
    record RoundRecord(List<BattleEvent> events, BattleView view, boolean drew) {}

    static Playthrough of(Tactics rules, long seed) {
        List<RoundRecord> rounds = new ArrayList<>();
        List<BattleEvent> events = new ArrayList<>();
        try {
            Match<?, BattleView> match = rules.start(ChanceSource.seeded(seed), events::add);
            rounds.add(new RoundRecord(List.copyOf(events), match.reveal(), false));
            while (match.needsStep()) {
                events.clear();
                match.step();
                boolean drew = !match.log(rounds.size()).get(0).draws().isEmpty();
                rounds.add(new RoundRecord(List.copyOf(events), match.reveal(), drew));
            }
            return new Playthrough(rounds, Optional.empty());
        } catch (PluginException | BadInputException e) {
            return new Playthrough(rounds, Optional.of(e));
        }
    }

    Optional<String> fault() {
        return thrown.map(Throwable::getMessage);
    }

    Playthrough requireWhole() {
        if (thrown.isPresent()) {
            throw thrown.get();
        }
        return this;
    }
}
