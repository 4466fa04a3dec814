package dev.cellwar.benchmarks.league.durak;

import static dev.cellwar.rules.durak.bots.Network.UNITS;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.durak.bots.Inputs;
import dev.cellwar.rules.durak.bots.Network;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Trains one network by backpropagation, with Adam's steps. */
final class NetworkTuner {
    private static final float MOMENTUM = 0.9f;
    private static final float SIZE_MEMORY = 0.995f;
    private static final float DECAY = 0.003f;

    private final float[][] rows;
    private final float[][] slopes;
    private final float[][] meanSlopes;
    private final float[][] meanSquares;
    private final float[] units = new float[UNITS];
    private final Network network;

    NetworkTuner(int features, Chance random) {
        rows = new float[features + 1][UNITS];
        slopes = new float[features + 1][UNITS];
        meanSlopes = new float[features + 1][UNITS];
        meanSquares = new float[features + 1][UNITS];
        for (float[] row : rows) {
            for (int unit = 0; unit < UNITS; unit++) {
                row[unit] = (random.below(401) - 200) / 1000f;
            }
        }
        network = new Network(rows);
    }

    /** Returns the network, whose weights change with each step. */
    Network network() {
        return network;
    }

    /** Notes how much would be gained by a higher output for these features. */
    void learn(float gain, Inputs... parts) {
        Arrays.fill(units, 0);
        for (Inputs inputs : parts) {
            network.feed(inputs, units);
        }
        int output = rows.length - 1;
        for (int unit = 0; unit < UNITS; unit++) {
            float active = units[unit] > 0 ? gain : 0;
            slopes[output][unit] += active * units[unit];
            units[unit] = active * rows[output][unit];
        }
        for (Inputs inputs : parts) {
            for (int i = 0; i < inputs.size(); i++) {
                float[] slope = slopes[inputs.feature(i)];
                float value = inputs.value(i);
                for (int unit = 0; unit < UNITS; unit++) {
                    slope[unit] += value * units[unit];
                }
            }
        }
    }

    /** Moves the weights toward what was noted since the last step. */
    void step(float rate) {
        for (int row = 0; row < rows.length; row++) {
            float[] mean = meanSlopes[row];
            float[] square = meanSquares[row];
            for (int unit = 0; unit < UNITS; unit++) {
                float slope = slopes[row][unit];
                mean[unit] = MOMENTUM * mean[unit] + (1 - MOMENTUM) * slope;
                square[unit] = SIZE_MEMORY * square[unit] + (1 - SIZE_MEMORY) * slope * slope;
                float direction = mean[unit] / ((float) Math.sqrt(square[unit]) + 1e-6f);
                rows[row][unit] += rate * (direction - DECAY * rows[row][unit]);
            }
            Arrays.fill(slopes[row], 0);
        }
    }

    /** Returns the weights as the rule set reads them. */
    String text() {
        return Arrays.stream(rows)
                .map(row -> IntStream.range(0, UNITS)
                        .mapToObj(unit -> Integer.toString(Math.round(row[unit] / Network.STEP)))
                        .collect(Collectors.joining(" ", "", "\n")))
                .collect(Collectors.joining());
    }
}
