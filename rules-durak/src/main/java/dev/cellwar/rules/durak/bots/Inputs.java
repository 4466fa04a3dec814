package dev.cellwar.rules.durak.bots;

/** What a {@link Network} is told, one feature after another. Only those that are not zero are kept. */
public final class Inputs {
    private static final int MOST = 80;

    private final int[] features = new int[MOST];
    private final float[] values = new float[MOST];
    private int size;
    private int next;

    /** Forgets every feature, and goes on from the one of this number. */
    void restart(int feature) {
        size = 0;
        next = feature;
    }

    void add(float value) {
        features[size] = next++;
        values[size] = value;
        size += value == 0 ? 0 : 1;
    }

    void add(boolean holds) {
        add(holds ? 1f : 0f);
    }

    /** Adds several features of which one holds, or none if its place is out of range. */
    void addOneOf(int count, int place) {
        features[size] = next + place;
        values[size] = 1;
        size += place >= 0 && place < count ? 1 : 0;
        next += count;
    }

    /** Returns the number of the feature that would be added next. */
    int next() {
        return next;
    }

    public int size() {
        return size;
    }

    public int feature(int i) {
        return features[i];
    }

    public float value(int i) {
        return values[i];
    }
}
