package dev.cellwar.audit;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Which reports an audit writes, and what they hold. It is immutable.
 *
 * <p>Files are UTF-8, in {@code schema_version} 3. Means and percentages have one decimal, and a foul is a bust. The
 * JSON report has {@code schema_version}, {@code summary} and {@code games}.
 *
 * <h2>The summary</h2>
 *
 * <ul>
 *   <li>{@code schema_version}, {@code total_games} and {@code seed}.
 *   <li>{@code players}, the names, and {@code player_specs}, each with a {@code name}, {@code strategy} and
 *       {@code threshold}.
 *   <li>Maps, each with {@code player} for X and then with {@code strategy}, which pools thresholds:
 *       {@code average_score_by_X}, {@code average_rolls_by_X}, {@code average_turns_to_win_by_X} (and the same as
 *       {@code turns_to_win_by_X}), {@code min_turns_to_win_by_X}, {@code max_turns_to_win_by_X}, {@code games_by_X},
 *       {@code wins_by_X} and the percentage {@code winrate_by_X}. A game alone is always won.
 *   <li>{@code foul_rate_per_roll} and {@code strike_rate_per_roll}, as percentages of all rolls.
 *   <li>{@code average_rolls_per_game} and {@code average_turns_per_game}.
 *   <li>The totals {@code fouls}, {@code strikes}, {@code rolls} and {@code turns}.
 * </ul>
 *
 * <h2>A game</h2>
 *
 * <ul>
 *   <li>{@code game}, {@code series} and {@code series_game}: its number in the audit, its player's place, and its
 *       number among that player's, all from 1.
 *   <li>{@code player}, {@code strategy}, {@code threshold} and {@code winner}.
 *   <li>The final {@code score}, and the counters {@code turns}, {@code rolls}, {@code fouls} and {@code strikes}.
 *   <li>{@code scores} and {@code strategies}: the total and the strategy's id again, by name.
 *   <li>{@code history}, if asked for: a row for each roll, and one more for each turn that ran out of rolls.
 * </ul>
 *
 * <h2>A row of history</h2>
 *
 * <ul>
 *   <li>{@code move}, the roll's number in the game, and {@code player}.
 *   <li>{@code step}: 1 to 3, and 1 again after a strike.
 *   <li>{@code roll} and {@code cube_count}: the faces as thrown, and their counts.
 *   <li>{@code hold} and {@code hold_score}: the held faces' counts, and their points.
 *   <li>{@code turn_score} and {@code total_score}: the points in hand afterwards (0 after a bust), and those banked.
 *   <li>{@code check_strike}, {@code check_foul} and {@code banked}.
 * </ul>
 *
 * <p>The row for a turn that ran out has the last roll's {@code move}, the {@code step} "end", no dice, and the points
 * banked or lost as its {@code turn_score}. Both checks are false, and {@code banked} is false only on the barrel. The
 * Python tool also wrote false for a bank that landed on it.
 *
 * <h2>CSV</h2>
 *
 * <p>Rows end in CRLF. A summary alone has the columns {@code section,name,value}: the section {@code summary} holds
 * the single figures, and each map but {@code turns_to_win_by_X} is a section of its own. Otherwise there is a row for
 * each game, with its keys from {@code game} to {@code strikes}, and no summary, version or seed. A name that a
 * spreadsheet would run, one that starts with =, +, - or an at sign, is written after an apostrophe, which loading
 * takes off again.
 */
public final class ReportFiles {
    /** What the files hold. */
    public enum Mode {
        /** The summary and every game; a CSV file has the games alone. */
        FULL,
        /** The summary alone. */
        SUMMARY_ONLY,
        /** The games alone. */
        PER_GAME_ONLY
    }

    final Mode mode;
    final @Nullable Path json;
    final @Nullable Path csv;

    private ReportFiles(Mode mode, @Nullable Path json, @Nullable Path csv) {
        this.mode = mode;
        this.json = json;
        this.csv = csv;
    }

    /** Returns no files yet, in a mode. */
    public static ReportFiles of(Mode mode) {
        return new ReportFiles(mode, null, null);
    }

    /** Adds a JSON report. Missing folders are made, and a file that is there is replaced. */
    public ReportFiles json(Path file) {
        return new ReportFiles(mode, file, csv);
    }

    /** Adds a CSV report. Missing folders are made, and a file that is there is replaced. */
    public ReportFiles csv(Path file) {
        return new ReportFiles(mode, json, file);
    }

    boolean holdsHistory() {
        return json != null && mode != Mode.SUMMARY_ONLY;
    }
}
