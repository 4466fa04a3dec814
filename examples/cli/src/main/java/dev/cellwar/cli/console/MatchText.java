package dev.cellwar.cli.console;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Player;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The lines that name a match's players and its result. */
public final class MatchText {
    private static final int LONGEST_NAME = 80;
    private static final MathContext SHOWN_DIGITS = new MathContext(10);

    private MatchText() {}

    /** Returns a line such as "durak: player 1 (human), player 2 (basic)". */
    public static String heading(String rulesId, List<Player> players) {
        return players.isEmpty()
                ? rulesId
                : players.stream().map(MatchText::name).collect(Collectors.joining(", ", rulesId + ": ", ""));
    }

    public static String name(Player player) {
        String name = player.name();
        String shown = name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "..." : name;
        return "player " + player.playerId() + " (" + Console.oneLine(shown) + ")";
    }

    /** Returns the outcome, under a line of scores if the game has its own. */
    public static String result(RuleSet<?, ?, ?> rules, Optional<Outcome> outcome, Optional<Scores> scores) {
        return scores.filter(any -> rules instanceof Scoring)
                        .map(MatchText::line)
                        .orElse("") + "Result: "
                + outcome.map(Outcome::toString).orElse("unfinished: the match was stopped before its end");
    }

    private static String line(Scores scores) {
        return Seat.first(scores.list().size()).stream()
                .map(seat -> "player " + seat + " "
                        + BigDecimal.valueOf(scores.of(seat))
                                .round(SHOWN_DIGITS)
                                .stripTrailingZeros()
                                .toPlainString())
                .collect(Collectors.joining(", ", "Scores: ", "\n"));
    }
}
