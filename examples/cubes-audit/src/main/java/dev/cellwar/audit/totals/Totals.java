package dev.cellwar.audit.totals;

import dev.cellwar.audit.StoredGame;

/** Sums over the games of one player, one strategy or a whole report. */
public final class Totals {
    public long games;
    public long score;
    public long turns;
    public long rolls;
    public long fouls;
    public long strikes;

    public long wins;
    public long turnsToWin;
    public double squaredTurnsToWin;
    public int fewestTurnsToWin = Integer.MAX_VALUE;
    public int mostTurnsToWin;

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
