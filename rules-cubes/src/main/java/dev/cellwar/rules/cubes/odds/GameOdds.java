package dev.cellwar.rules.cubes.odds;

import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.Expectation;
import dev.cellwar.rules.cubes.Strategy;
import java.util.HashMap;
import java.util.Map;

/** Chains the odds of single turns, from each total that a strategy can reach, into those of a game. */
public final class GameOdds {
    private final Strategy strategy;
    private final int threshold;
    private final Map<Integer, Expectation> byTotal = new HashMap<>();

    public GameOdds(Strategy strategy, int threshold) {
        this.strategy = strategy;
        this.threshold = threshold;
    }

    public Expectation from(int total) {
        if (total >= Cubes.TARGET) {
            return new Expectation(0, 0, 0, 0, 0, total);
        }
        Expectation known = byTotal.get(total);
        if (known == null) {
            known = compute(total);
            byTotal.put(total, known);
        }
        return known;
    }

    /** Lost turns repeat until one banks, so their number is geometric and independent of the rest. */
    private Expectation compute(int total) {
        TurnOdds turn = new TurnOdds(strategy, threshold, total);
        double banking =
                turn.banks().values().stream().mapToDouble(Double::doubleValue).sum();
        if (banking == 0) {
            throw new IllegalStateException("it never banks from a total of " + total + ", so it cannot finish");
        }
        double later = 0;
        double laterSquared = 0;
        double rolls = turn.rolls() / banking;
        double fouls = turn.fouls() / banking;
        double strikes = turn.strikes() / banking;
        double score = 0;
        for (Map.Entry<Integer, Double> bank : turn.banks().entrySet()) {
            double share = bank.getValue() / banking;
            Expectation rest = from(total + bank.getKey());
            later += share * rest.turns();
            laterSquared += share * (rest.turnsDeviation() * rest.turnsDeviation() + rest.turns() * rest.turns());
            rolls += share * rest.rolls();
            fouls += share * rest.fouls();
            strikes += share * rest.strikes();
            score += share * rest.score();
        }
        double variance = (1 - banking) / (banking * banking) + laterSquared - later * later;
        return new Expectation(1 / banking + later, Math.sqrt(variance), rolls, fouls, strikes, score);
    }
}
