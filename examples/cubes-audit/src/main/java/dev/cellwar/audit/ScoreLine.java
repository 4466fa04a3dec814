package dev.cellwar.audit;

import java.util.ArrayList;
import java.util.List;

/** One player's final scores in bounded room: as games come in, each point stands for more of them. */
final class ScoreLine {
    /** The mean score of a run of games, at the middle of their numbers. */
    record Point(double game, double score) {}

    private static final int MOST_POINTS = 128;

    private final long[] sums = new long[MOST_POINTS];
    private long gamesAPoint = 1;
    private long games;

    void add(int score) {
        if (games == MOST_POINTS * gamesAPoint) {
            for (int i = 0; i < MOST_POINTS; i++) {
                sums[i] = 2 * i < MOST_POINTS ? sums[2 * i] + sums[2 * i + 1] : 0;
            }
            gamesAPoint *= 2;
        }
        sums[(int) (games++ / gamesAPoint)] += score;
    }

    long games() {
        return games;
    }

    long gamesAPoint() {
        return gamesAPoint;
    }

    /** The last point takes in the games left over, since a mean of a few would stand out as noise. */
    List<Point> points() {
        int count = (int) (games / gamesAPoint);
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            long before = i * gamesAPoint;
            boolean takesRest = i == count - 1 && count < MOST_POINTS;
            double run = (double) (takesRest ? games - before : gamesAPoint);
            points.add(new Point(before + (run + 1) / 2, (sums[i] + (takesRest ? sums[count] : 0)) / run));
        }
        return points;
    }
}
