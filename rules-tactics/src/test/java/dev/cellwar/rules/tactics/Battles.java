package dev.cellwar.rules.tactics;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs scenarios for tests, and generates them. */
final class Battles {
    static final Tactics RULES = new Tactics();

    private Battles() {}

    static Tactics rules(String scenario, int maxRounds) {
        return RULES.with(new TacticsOptions(scenario, maxRounds));
    }

    static Tactics rules(List<UnitType> types, String scenario, int maxRounds) {
        List<UnitPlugin> plugins =
                types.stream().<UnitPlugin>map(type -> () -> type).toList();
        return Tactics.of(plugins, List.of(), new TacticsOptions(scenario, maxRounds));
    }

    /** Returns the log after the set-up, without field names. The battle may draw nothing but the given numbers. */
    static String log(String scenario, int maxRounds, int... draws) {
        return log(rules(scenario, maxRounds), draws);
    }

    static String log(Tactics rules, int... draws) {
        StringBuilder log = new StringBuilder();
        for (BattleEvent event : events(rules, ChanceSource.scripted(draws))) {
            if (event.round() > 0) {
                log.append(BattleLog.line(event).replaceAll("\\w+=|UNIT_| (?=\n)", ""));
            }
        }
        return log.toString();
    }

    static List<BattleEvent> events(Tactics rules, ChanceSource source) {
        List<BattleEvent> events = new ArrayList<>();
        finish(rules.start(source, events::add));
        return events;
    }

    static <M, V> Match<M, V> finish(Match<M, V> battle) {
        while (battle.needsStep()) {
            battle.step();
        }
        return battle;
    }

    /** Returns a crowded scenario of all five units, with many zeros and certainties among their numbers. */
    static String generated(long seed) {
        Chance random = Chance.seeded(seed);
        int width = 2 + random.below(13);
        int height = 2 + random.below(13);
        StringBuilder text = new StringBuilder("CREATE_MAP " + width + " " + height + "\n");
        Set<Cell> taken = new HashSet<>();
        for (int id = 2 + random.below(40); id >= 0; id--) {
            String type = random.pick(List.of("SWORDSMAN", "HUNTER", "MAGE", "TOWER", "RAVEN"));
            int side = type.equals("TOWER") ? 2 : type.equals("RAVEN") ? 0 : 1;
            int x = random.below(width - side / 2);
            int y = random.below(height - side / 2);
            List<Cell> cells = List.of(new Cell(x, y), new Cell(x + 1, y), new Cell(x, y + 1), new Cell(x + 1, y + 1))
                    .subList(0, side * side);
            if (cells.stream().noneMatch(taken::contains)) {
                taken.addAll(cells);
                text.append(String.join(" ", "SPAWN_" + type, id + " " + x + " " + y, fields(type, random)) + "\n");
                if (side < 2 && random.below(4) > 0) {
                    text.append("MARCH " + id + " " + random.below(width) + " " + random.below(height) + "\n");
                }
            }
        }
        return text.toString();
    }

    private static String fields(String type, Chance random) {
        String basic = random.roll(40) + " " + random.below(4);
        String range = " " + random.below(6);
        String ability = " " + random.pick(List.of(0, 300, 700, 1000)) + " " + random.below(9);
        return basic
                + switch (type) {
                    case "SWORDSMAN" -> ability;
                    case "HUNTER" -> " " + random.below(3) + range + ability;
                    case "MAGE" -> range + ability;
                    case "TOWER" -> range;
                    default -> "";
                };
    }
}
