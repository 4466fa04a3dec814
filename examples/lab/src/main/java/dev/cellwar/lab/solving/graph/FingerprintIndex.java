package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;

/** Numbers fingerprints from 0, without an object for each. */
final class FingerprintIndex {
    /** By the high half. Where two share one, the later takes the next free key. */
    private final LongIntHashMap numbers = new LongIntHashMap();

    private final LongArrayList lows = new LongArrayList();

    /** Returns a fingerprint's number, which is the next one if it is new. */
    int add(Fingerprint fingerprint) {
        long key = keyOf(fingerprint);
        if (numbers.putIfAbsent(key, lows.size())) {
            lows.add(fingerprint.low());
        }
        return numbers.get(key);
    }

    int find(Fingerprint fingerprint) {
        return numbers.getOrDefault(keyOf(fingerprint), PositionGraph.NONE);
    }

    private long keyOf(Fingerprint fingerprint) {
        long key = fingerprint.high();
        while (numbers.containsKey(key) && lows.get(numbers.get(key)) != fingerprint.low()) {
            key++;
        }
        return key;
    }
}
