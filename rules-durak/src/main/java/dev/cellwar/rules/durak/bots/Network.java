package dev.cellwar.rules.durak.bots;

/** A neural network with one layer of rectified units and one output. */
public final class Network {
    public static final int UNITS = 24;
    /** In text, a weight is a whole number of these. */
    public static final float STEP = 1f / 32;

    private final float[][] rows;

    /** Uses a row of weights for each feature, and then one for the output. */
    public Network(float[][] rows) {
        this.rows = rows;
    }

    /** Reads rows of whole numbers, each number followed by one space or line end. */
    static Network parse(int features, String text) {
        float[][] rows = new float[features + 1][UNITS];
        int start = 0;
        for (float[] row : rows) {
            for (int unit = 0; unit < UNITS; unit++) {
                int end = text.indexOf(unit < UNITS - 1 ? ' ' : '\n', start);
                row[unit] = STEP * Integer.parseInt(text.substring(start, end));
                start = end + 1;
            }
        }
        return new Network(rows);
    }

    /** Adds what some features give to each unit. */
    public void feed(Inputs inputs, float[] units) {
        int i = 0;
        // Three at a time, because storing the sums is what takes longest.
        for (; i + 2 < inputs.size(); i += 3) {
            float[] first = rows[inputs.feature(i)];
            float[] second = rows[inputs.feature(i + 1)];
            float[] third = rows[inputs.feature(i + 2)];
            float a = inputs.value(i);
            float b = inputs.value(i + 1);
            float c = inputs.value(i + 2);
            for (int unit = 0; unit < UNITS; unit++) {
                units[unit] += a * first[unit] + b * second[unit] + c * third[unit];
            }
        }
        for (; i < inputs.size(); i++) {
            float[] row = rows[inputs.feature(i)];
            float value = inputs.value(i);
            for (int unit = 0; unit < UNITS; unit++) {
                units[unit] += value * row[unit];
            }
        }
    }

    public float output(float[] units) {
        float[] row = rows[rows.length - 1];
        float twice = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            twice += row[unit] * (units[unit] + Math.abs(units[unit]));
        }
        return twice / 2;
    }

    /** Returns nearly e to a power that is not positive, by arithmetic that is the same on every platform. */
    static float exp(float power) {
        double result = 1 / (1 - power / 64.0);
        for (int i = 0; i < 6; i++) {
            result *= result;
        }
        return (float) result;
    }
}
