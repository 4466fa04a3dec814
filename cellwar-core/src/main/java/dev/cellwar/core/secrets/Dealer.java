package dev.cellwar.core.secrets;

import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Deals things into places that each take only some kinds, evenly over all the deals that fit. It never
 * tries and fails: each thing goes to a group of like places by the chance that the rest can then be dealt.
 */
final class Dealer {
    private static final int MOST_CASES = 1_000_000;
    private static final int FINEST_DRAW = 1 << 30;

    private final List<Integer> things;
    private final List<BitSet> groups;
    private final int[] room;
    /** By the room left in each group, which also says how many things are dealt. */
    private final Map<List<Integer>, Double> chances = new HashMap<>();

    private Dealer(List<Integer> things, Map<BitSet, Integer> places) {
        this.things = things;
        groups = List.copyOf(places.keySet());
        room = places.values().stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns a kind for each place, in order. There are as many things as places. */
    static Iterator<Integer> deal(List<Integer> things, List<BitSet> places, Chance random) {
        Map<BitSet, Integer> sizes = new LinkedHashMap<>();
        places.forEach(place -> sizes.merge(place, 1, Integer::sum));
        if (sizes.size() <= 1) {
            random.shuffle(things);
            return things.iterator();
        }
        Map<BitSet, List<Integer>> dealt = new Dealer(things, sizes).intoGroups(random);
        dealt.values().forEach(random::shuffle);
        return places.stream()
                .map(dealt::get)
                .map(group -> group.remove(group.size() - 1))
                .toList()
                .iterator();
    }

    private Map<BitSet, List<Integer>> intoGroups(Chance random) {
        Map<BitSet, List<Integer>> dealt = new LinkedHashMap<>();
        for (int thing = 0; thing < things.size(); thing++) {
            double rest = chanceToFit(thing) * random.below(FINEST_DRAW) / FINEST_DRAW;
            int chosen = -1;
            for (int group = 0; group < room.length && rest >= 0; group++) {
                double chance = chanceThrough(thing, group);
                chosen = chance > 0 ? group : chosen;
                rest -= chance;
            }
            room[chosen]--;
            dealt.computeIfAbsent(groups.get(chosen), any -> new ArrayList<>()).add(things.get(thing));
        }
        return dealt;
    }

    /** Returns the chance that a blind deal of the things from this one on would fit. */
    private double chanceToFit(int thing) {
        if (thing == things.size()) {
            return 1;
        }
        List<Integer> key = new ArrayList<>(room.length);
        for (int left : room) {
            key.add(left);
        }
        Double known = chances.get(key);
        if (known != null) {
            return known;
        }
        if (chances.size() >= MOST_CASES) {
            throw new IllegalStateException(
                    groups.size() + " different hints on one seat's unknown things are too many to guess with");
        }
        double chance = 0;
        for (int group = 0; group < room.length; group++) {
            chance += chanceThrough(thing, group);
        }
        chances.put(key, chance);
        return chance;
    }

    private double chanceThrough(int thing, int group) {
        if (room[group] == 0 || !groups.get(group).get(things.get(thing))) {
            return 0;
        }
        double chance = (double) room[group]-- / (things.size() - thing) * chanceToFit(thing + 1);
        room[group]++;
        return chance;
    }
}
