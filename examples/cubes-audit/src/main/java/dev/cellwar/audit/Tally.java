package dev.cellwar.audit;

/** Sums over the games of one player, one strategy or a whole report. */
final class Tally {
    long games;
    long score;
    long turns;
    long rolls;
    long fouls;
    long strikes;

    long wins;
    long turnsToWin;
    double squaredTurnsToWin;
    int fewestTurnsToWin = Integer.MAX_VALUE;
    int mostTurnsToWin;

    void add(StoredGame game, int finalScore, boolean won) {
        games++;
        score += finalScore;
        turns += game.turns();
        rolls += game.rolls();
        fouls += game.fouls();
        strikes += game.strikes();
        if (won) {
            wins++;
            turnsToWin += game.turns();
            squaredTurnsToWin += (double) game.turns() * game.turns();
            fewestTurnsToWin = Math.min(fewestTurnsToWin, game.turns());
            mostTurnsToWin = Math.max(mostTurnsToWin, game.turns());
        }
    }
}
