package dev.cellwar.lab;

import dev.cellwar.core.BadInputException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sums of one table's games, in memory that does not grow with them. Tallies of any ranges add up to the same,
 * since the games of a deal are held back until they are all there.
 */
final class Tally {
    record Stored(
            List<Ranges.Range> played,
            Counts counts,
            List<Mean> byPlayer,
            List<Mean> bySeat,
            List<Mean> byPlayerAndSeat,
            Map<String, Mean> measures,
            HeadToHead.Stored headToHead,
            List<GameResult> heldBack) {}

    final Counts counts;
    final List<Mean> byPlayer;
    final List<Mean> bySeat;
    /** Row by row, a row for each player. */
    final List<Mean> byPlayerAndSeat;

    final Map<String, Mean> measures = new TreeMap<>();
    final HeadToHead headToHead;
    final Ranges played = new Ranges();

    private final Plan.Setting setting;
    private final Experiment.Kind kind;
    private final int seats;
    private final int dealSize;
    private final NavigableMap<Long, GameResult> heldBack = new TreeMap<>();

    Tally(Experiment.Kind kind, Plan.Setting setting) {
        this.kind = kind;
        this.setting = setting;
        seats = setting.seats();
        dealSize = kind.dealSize(seats);
        counts = new Counts(seats);
        byPlayer = Mean.several(seats);
        bySeat = Mean.several(seats);
        int ratedSeats = kind == Experiment.Kind.TOURNAMENT ? seats : 0;
        byPlayerAndSeat = Mean.several(ratedSeats * ratedSeats);
        headToHead = new HeadToHead(ratedSeats);
        if (!setting.scoresAreShares()) {
            Stream.of(byPlayer, bySeat, byPlayerAndSeat).flatMap(List::stream).forEach(Mean::markUnbounded);
        }
    }

    static void requireSize(List<?> stored, int size) {
        if (stored.size() != size) {
            throw new BadInputException("the tallies are damaged: a list has " + stored.size() + " items, not " + size);
        }
    }

    void add(GameResult game) {
        if (dealSize == 1) {
            addDeal(List.of(game));
            return;
        }
        heldBack.put(game.number(), game);
        long first = game.number() - game.number() % dealSize;
        Map<Long, GameResult> deal = heldBack.subMap(first, first + dealSize);
        if (deal.size() == dealSize) {
            addDeal(new ArrayList<>(deal.values()));
            deal.clear();
        }
    }

    private void addDeal(List<GameResult> deal) {
        double[] playerSums = new double[seats];
        double[] seatSums = new double[seats];
        int scored = 0;
        boolean isMeasured = false;
        for (int i = 0; i < deal.size(); i++) {
            GameResult game = deal.get(i);
            counts.add(game);
            isMeasured |= !game.measures().isEmpty();
            scored += game.scores().isEmpty() ? 0 : 1;
            for (int seat = 0; seat < game.scores().size(); seat++) {
                double score = game.scores().get(seat);
                int player = game.seating().get(seat);
                playerSums[player] += score;
                seatSums[seat] += score;
                if (kind == Experiment.Kind.TOURNAMENT) {
                    byPlayerAndSeat.get(player * seats + seat).addDeal(score, 1);
                }
            }
        }
        for (int i = 0; i < seats; i++) {
            byPlayer.get(i).addDeal(playerSums[i], scored);
            bySeat.get(i).addDeal(seatSums[i], scored);
        }
        if (kind == Experiment.Kind.TOURNAMENT) {
            headToHead.addDeal(deal);
        }
        if (isMeasured) {
            addMeasures(deal);
        }
    }

    private void addMeasures(List<GameResult> deal) {
        Map<String, DoubleSummaryStatistics> byName = new HashMap<>();
        for (GameResult game : deal) {
            game.measures()
                    .forEach((name, value) -> byName.computeIfAbsent(name, unused -> new DoubleSummaryStatistics())
                            .accept(value));
        }
        byName.forEach((name, values) -> {
            Mean mean = measure(name);
            mean.addDeal(values.getSum(), (int) values.getCount());
            if (values.getMin() < 0 || values.getMax() > 1) {
                mean.markUnbounded();
            }
        });
    }

    private Mean measure(String name) {
        return measures.computeIfAbsent(name, unused -> new Mean());
    }

    /** Adds another's games, or throws a {@link BadInputException} if they overlap or do not fit. */
    void add(Stored other) {
        other.played.forEach(played::add);
        Counts.Stored otherCounts = other.counts.jsonForm();
        if (other.played.stream().mapToLong(Ranges.Range::games).sum() != otherCounts.games() + other.heldBack.size()) {
            throw new BadInputException("the tallies are damaged: their ranges do not match their counts");
        }
        counts.add(otherCounts, IntStream.range(0, seats).boxed().toList());
        addAll(byPlayer, other.byPlayer);
        addAll(bySeat, other.bySeat);
        addAll(byPlayerAndSeat, other.byPlayerAndSeat);
        other.measures.forEach((name, mean) -> measure(name).add(mean));
        headToHead.add(other.headToHead);
        for (GameResult game : other.heldBack) {
            requireSize(game.seating(), seats);
            requireSize(game.scores(), game.outcome().isPresent() ? seats : 0);
            game.seating().forEach(player -> BadInputException.requireRange("a player's place", player, 0, seats - 1));
            add(game);
        }
    }

    private static void addAll(List<Mean> sums, List<Mean> terms) {
        requireSize(terms, sums.size());
        for (int i = 0; i < sums.size(); i++) {
            sums.get(i).add(terms.get(i));
        }
    }

    /** Returns a copy in which the games that are held back count too, as short deals. */
    Tally settled() {
        Tally copy = new Tally(kind, setting);
        copy.add(stored());
        copy.heldBack.values().stream()
                .collect(Collectors.groupingBy(game -> game.number() / dealSize))
                .values()
                .forEach(copy::addDeal);
        copy.heldBack.clear();
        return copy;
    }

    /** The result shares this tally's sums, so it is for use at once. */
    Stored stored() {
        return new Stored(
                played.list(),
                counts,
                byPlayer,
                bySeat,
                byPlayerAndSeat,
                measures,
                headToHead.stored(),
                List.copyOf(heldBack.values()));
    }
}
