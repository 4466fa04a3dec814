package dev.cellwar.cli.simulate;

/** Counts of finished games. Each thread keeps its own, and sums do not depend on their order. */
final class GameCounts {
    /** By player, in the order of the flags. */
    final long[] wins;

    final long[] forfeits;
    final double[] scoreByPlayer;
    final double[] scoreBySeat;
    long scored;
    long games;
    long moves;
    long draws;
    long unfinished;
    /** The unfinished games that the limit of moves stopped. */
    long stoppedAtLimit;

    GameCounts(int players) {
        wins = new long[players];
        forfeits = new long[players];
        scoreByPlayer = new double[players];
        scoreBySeat = new double[players];
    }

    void add(GameCounts other) {
        games += other.games;
        moves += other.moves;
        scored += other.scored;
        draws += other.draws;
        unfinished += other.unfinished;
        stoppedAtLimit += other.stoppedAtLimit;
        for (int player = 0; player < wins.length; player++) {
            scoreByPlayer[player] += other.scoreByPlayer[player];
            scoreBySeat[player] += other.scoreBySeat[player];
            wins[player] += other.wins[player];
            forfeits[player] += other.forfeits[player];
        }
    }
}
