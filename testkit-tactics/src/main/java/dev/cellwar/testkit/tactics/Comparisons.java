package dev.cellwar.testkit.tactics;

import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.testkit.tactics.Playthrough.RoundRecord;
import java.util.List;
import java.util.Optional;

/** The laws that play a battle twice, with a difference that must not matter. */
final class Comparisons {
    private static final long FAR = 1_000_000_000;
    private static final long FAR_ID = 0;
    private static final String WIDE_MAP = "CREATE_MAP " + 2 * FAR + " ";
    private static final String FAR_UNIT = "SPAWN_SWORDSMAN " + FAR_ID + " " + FAR + " 0 1 0\nMARCH " + FAR_ID + " "
            + (FAR + Battle.ROUNDS + 1) + " 0\n";

    private Comparisons() {}

    static Optional<String> withJarsReversed(Army army, Battle battle) {
        Tactics rules = army.rules(battle);
        return difference(play(rules, battle), play(army.backwards().with(rules.options()), battle))
                .map(what -> "with the jars in the opposite order, " + what);
    }

    static Optional<String> withFarUnit(Army army, Battle battle) {
        String map = WIDE_MAP + battle.height() + "\n";
        List<RoundRecord> alone = play(army.rules(map + battle.unitLines()), battle);
        // Acting first, it ends the round's quiet before anybody else's turn.
        List<RoundRecord> accompanied = play(army.rules(map + FAR_UNIT + battle.unitLines()), battle).stream()
                .map(Comparisons::withoutFarUnit)
                .toList();
        return difference(alone, accompanied.subList(0, Math.min(alone.size(), accompanied.size())))
                .or(() -> endedEarly(alone.size() - 1, accompanied))
                .map(what -> "on a map " + 2 * FAR + " wide, with a unit marching far away, " + what);
    }

    /**
     * The far unit keeps a battle going that would have ended, and then nothing more should come of it. That is not
     * held against a unit once chance has had a say, or where the last round's effects still did harm, since the
     * standard units end a battle then too.
     */
    private static Optional<String> endedEarly(int last, List<RoundRecord> rounds) {
        if (rounds.get(last).events().stream().anyMatch(Comparisons::matters)) {
            return Optional.empty();
        }
        return rounds.stream()
                .skip(last)
                .takeWhile(round -> !round.drew())
                .flatMap(round -> round.events().stream())
                .filter(Comparisons::matters)
                .findFirst()
                .map(event ->
                        "there is " + show(event) + ", yet without that unit the battle ends after round " + last);
    }

    private static boolean matters(BattleEvent event) {
        return event instanceof BattleEvent.UnitAttacked attack
                ? attack.damage() > 0
                : !(event instanceof BattleEvent.UnitAbilityUsed);
    }

    private static Optional<String> difference(List<RoundRecord> expected, List<RoundRecord> actual) {
        List<BattleEvent> one = events(expected);
        List<BattleEvent> other = events(actual);
        for (int i = 0; i < Math.max(one.size(), other.size()); i++) {
            if (i >= one.size() || i >= other.size() || !one.get(i).equals(other.get(i))) {
                return Optional.of((i < one.size() ? show(one.get(i)) : "the end") + " becomes "
                        + (i < other.size() ? show(other.get(i)) : "the end"));
            }
        }
        return Optional.empty();
    }

    private static List<BattleEvent> events(List<RoundRecord> rounds) {
        return rounds.stream().flatMap(round -> round.events().stream()).toList();
    }

    private static RoundRecord withoutFarUnit(RoundRecord round) {
        List<BattleEvent> events = round.events().stream()
                .filter(event -> !(event instanceof BattleEvent.UnitMoved move && move.unitId() == FAR_ID))
                .filter(event -> !(event instanceof BattleEvent.UnitSpawned spawn && spawn.unitId() == FAR_ID))
                .filter(event -> !(event instanceof BattleEvent.MarchStarted march && march.unitId() == FAR_ID))
                .toList();
        return new RoundRecord(events, round.view(), round.drew());
    }

    private static List<RoundRecord> play(Tactics rules, Battle battle) {
        return Playthrough.of(rules, battle.seed()).requireWhole().rounds();
    }

    private static String show(BattleEvent event) {
        String line = BattleLog.line(event).strip();
        return "'" + (line.isEmpty() ? event : line) + "'";
    }
}
