package dev.cellwar.cli.solving;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import dev.cellwar.lab.solving.CheckReport;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code check --exhaustive}: the laws at every position, and then in sampled games, which add departures. */
public final class ExhaustiveRun {
    private record Walked(int players, int positions, int steps, long pairs, List<String> omissions) {}

    private record Verdict(Law law, boolean holds, Optional<String> violation, List<String> notes) {}

    private record Report(String rules, boolean holds, List<Walked> walked, List<Verdict> laws) {}

    private ExhaustiveRun() {}

    /** Checks one rule set with each of its numbers of players, and returns the exit code. */
    public static int run(Console console, WalkFlags walk, List<RuleSet<?, ?, ?>> variants, Laws sampled, long seed) {
        List<Walked> walked = new ArrayList<>();
        Map<Law, LawViolation> violations = new EnumMap<>(Law.class);
        for (RuleSet<?, ?, ?> rules : variants) {
            CheckReport report = walk.run(console, rules, analysis -> analysis.check(seed));
            walked.add(
                    new Walked(rules.seats(), report.positions(), report.steps(), report.pairs(), report.omissions()));
            report.violations().forEach(violation -> violations.putIfAbsent(violation.law(), violation));
        }
        List<Verdict> verdicts = Arrays.stream(Law.values())
                .map(law -> violations.containsKey(law) ? broken(violations.get(law)) : sample(sampled, law))
                .toList();
        Report report = new Report(variants.get(0).id(), verdicts.stream().allMatch(Verdict::holds), walked, verdicts);
        console.print(walk.json ? Json.tree(report) + "\n" : text(report));
        return report.holds ? ExitCode.SUCCESS : ExitCode.FAILED;
    }

    private static Verdict sample(Laws laws, Law law) {
        try {
            List<String> notes = new ArrayList<>();
            laws.notes(notes::add).check(law);
            return new Verdict(law, true, Optional.empty(), notes);
        } catch (LawViolation violation) {
            return broken(violation);
        }
    }

    private static Verdict broken(LawViolation violation) {
        return new Verdict(violation.law(), false, Optional.of(String.valueOf(violation.getMessage())), List.of());
    }

    private static String text(Report report) {
        List<String> lines = new ArrayList<>();
        for (Walked each : report.walked) {
            lines.add(report.rules + ", " + Plural.of(each.players, "player") + ": "
                    + Plural.of(each.positions, "position") + ", " + Plural.of(each.steps, "step") + " and "
                    + Plural.of(each.pairs, "pair"));
            each.omissions.forEach(omission -> lines.add("  not exhaustive: " + omission));
        }
        for (Verdict verdict : report.laws) {
            lines.add(verdict.violation.orElse(verdict.law + " holds"));
            verdict.notes.forEach(note -> lines.add("  " + note));
        }
        return String.join("\n", lines) + "\n";
    }
}
