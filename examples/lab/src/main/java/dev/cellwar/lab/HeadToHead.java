package dev.cellwar.lab;

import java.util.Arrays;
import java.util.List;

/** What the players at one table took from each other, in half points, and how that varied from deal to deal. */
final class HeadToHead {
    private final int seats;
    /** Row by row: what each took from each other. */
    private final long[] points;
    /** Row by row: the summed products of a deal's figures, which are each player's half points and then its games. */
    private final long[] products;

    record Stored(List<Long> points, List<Long> products) {}

    HeadToHead(int seats) {
        this.seats = seats;
        points = new long[seats * seats];
        products = new long[(seats + 1) * (seats + 1)];
    }

    void addDeal(List<GameResult> deal) {
        long[] figures = new long[seats + 1];
        figures[seats] = deal.size();
        for (GameResult game : deal) {
            for (int seat = 0; seat < seats; seat++) {
                int player = game.seating().get(seat);
                for (int other = 0; other < seats; other++) {
                    int taken = seat == other ? 0 : game.halfPoints(seat, other);
                    points[player * seats + game.seating().get(other)] += taken;
                    figures[player] += taken;
                }
            }
        }
        for (int i = 0; i < products.length; i++) {
            products[i] += figures[i / (seats + 1)] * figures[i % (seats + 1)];
        }
    }

    void add(Stored other) {
        Tally.requireSize(other.points, points.length);
        Tally.requireSize(other.products, products.length);
        Arrays.setAll(points, i -> points[i] + other.points.get(i));
        Arrays.setAll(products, i -> products[i] + other.products.get(i));
    }

    /** Returns the games in which a player did better than another, and half of the level ones. */
    double points(int player, int other) {
        return points[player * seats + other] / 2.0;
    }

    /** Returns the sum, over deals, of the product of two players' points less those that they average. */
    double scatter(int a, int b) {
        double games = points(0, 1) + points(1, 0);
        if (games == 0) {
            return 0;
        }
        double meanA = halfPoints(a) / games;
        double meanB = halfPoints(b) / games;
        return (product(a, b)
                        - meanA * product(b, seats)
                        - meanB * product(a, seats)
                        + meanA * meanB * product(seats, seats))
                / 4;
    }

    private long halfPoints(int player) {
        return Arrays.stream(points, player * seats, (player + 1) * seats).sum();
    }

    private double product(int a, int b) {
        return (double) products[a * (seats + 1) + b];
    }

    Stored stored() {
        return new Stored(
                Arrays.stream(points).boxed().toList(),
                Arrays.stream(products).boxed().toList());
    }
}
