package dev.cellwar.cli.console;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.replay.Player;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The lines that name a match's players and its result. */
public final class MatchText {
    private static final int LONGEST_NAME = 80;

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

    public static String result(Optional<Outcome> outcome) {
        return "Result: " + outcome.map(Outcome::toString).orElse("unfinished: the match was stopped before its end");
    }
}
