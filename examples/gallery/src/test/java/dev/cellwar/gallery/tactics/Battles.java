package dev.cellwar.gallery.tactics;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.BattleView;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.rules.tactics.TacticsOptions;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Runs short scenarios. A line that begins in lower case is a {@code SPAWN_} command, and the map is 12x12. */
final class Battles {
    private static final Tactics RULES = new Tactics();

    private Battles() {}

    static Tactics rules(int rounds, String... lines) {
        String text = Stream.of(lines)
                .map(line -> Character.isLowerCase(line.charAt(0)) ? "SPAWN_" + line : line)
                .collect(Collectors.joining("\n", lines[0].startsWith("CREATE_MAP") ? "" : "CREATE_MAP 12 12\n", ""));
        return RULES.with(new TacticsOptions(text, rounds));
    }

    /** Returns the events after the set-up, without field names. The battle may leave nothing to chance. */
    static String log(int rounds, String... lines) {
        return log(ChanceSource.scripted(), rounds, lines);
    }

    static String log(ChanceSource source, int rounds, String... lines) {
        StringBuilder log = new StringBuilder();
        finish(rules(rounds, lines).start(source, event -> log.append(event.round() == 0 ? "" : line(event))));
        return log.toString();
    }

    static Match<?, BattleView> play(int rounds, String... lines) {
        return finish(Match.start(rules(rounds, lines), 1));
    }

    /** Puts some units in team 1. */
    static String allies(long... ids) {
        return LongStream.of(ids).mapToObj(id -> "TEAM " + id + " 1").collect(Collectors.joining("\n"));
    }

    private static Match<?, BattleView> finish(Match<?, BattleView> battle) {
        while (battle.needsStep()) {
            battle.step();
        }
        return battle;
    }

    private static String line(BattleEvent event) {
        return event instanceof BattleEvent.UnitHealed heal
                ? "[" + heal.round() + "] HEALED " + heal.targetUnitId() + " " + heal.amount() + " " + heal.targetHp()
                        + "\n"
                : BattleLog.line(event).replaceAll("\\w+=|UNIT_| (?=\n)", "");
    }
}
