package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** How one law watches one game. */
abstract class Check<M, V> {
    /** The law does not hold, as opposed to the rules having thrown. */
    static final class Broken extends AssertionError {
        Broken(String what) {
            super(what);
        }
    }

    private static final int SHOWN_LENGTH = 120;

    final Trial<M, V> trial;
    final Match<M, V> match;

    Check(Trial<M, V> trial, Match<M, V> match) {
        this.trial = trial;
        this.match = match;
    }

    /** Looks at each position, the first and the last included. */
    void inspect(Chance random) {}

    /** Takes a step in the match. */
    void take(Step<M> step, Chance random) {
        step.takeIn(match);
    }

    List<Seat> seats() {
        return Seat.first(match.rules().seats());
    }

    boolean hasSecrets() {
        return !match.rules().secrets().isNone();
    }

    StateParts parts() {
        return new StateParts(match.rules().seats());
    }

    /** Returns the state with a viewer's secrets changed; one seed makes one change. */
    static JsonNode disguised(Match<?, ?> match, Seat viewer, long seed) {
        return StateParts.stateOf(match.disguise(viewer, Chance.seeded(seed), ChanceSource.scripted()));
    }

    static <M> boolean hasSameMoves(Match<M, ?> one, Match<M, ?> other, Seat seat) {
        return JavaDifference.isSame(
                one.observe(seat).moves(), other.observe(seat).moves());
    }

    static void require(boolean holds, Supplier<String> otherwise) {
        if (!holds) {
            throw new Broken(otherwise.get());
        }
    }

    /** Requires two values to have the same JSON, and otherwise shows the first place where they differ. */
    static void requireSame(Object expected, Object actual, String what) {
        JsonNode one = Json.tree(expected);
        JsonNode other = Json.tree(actual);
        require(one.equals(other), () -> what + difference("", one, other));
    }

    /** Requires two values to be the same to a Java program too, which may see more than their JSON. */
    static void requireAlike(Object expected, Object actual, String what) {
        String path = JavaDifference.find(expected, actual);
        if (path != null) {
            requireSame(expected, actual, what);
            throw new Broken(
                    what + (path.isEmpty() ? "" : " at " + path) + ", which its JSON hides but Java code can read");
        }
    }

    static void requireSameEvents(Branch<?, ?> one, Branch<?, ?> other, Seat viewer, String what) {
        List<Record> heard = one.heardBy(viewer);
        List<Record> otherHeard = other.heardBy(viewer);
        if (!JavaDifference.isSame(heard, otherHeard)) {
            requireSame(
                    heard.stream().map(Json::tagged).toList(),
                    otherHeard.stream().map(Json::tagged).toList(),
                    what);
            requireAlike(heard, otherHeard, what);
        }
    }

    private static String difference(String path, JsonNode one, JsonNode other) {
        if (one.isObject() && other.isObject()) {
            for (Map.Entry<String, JsonNode> property : one.properties()) {
                if (!property.getValue().equals(other.path(property.getKey()))) {
                    return difference(
                            path + "/" + property.getKey(), property.getValue(), other.path(property.getKey()));
                }
            }
        } else if (one.isArray() && other.isArray() && one.size() == other.size()) {
            for (int i = 0; i < one.size(); i++) {
                if (!one.get(i).equals(other.get(i))) {
                    return difference(path + "/" + i, one.get(i), other.get(i));
                }
            }
        }
        return (path.isEmpty() ? "" : " at " + path) + ": " + shown(one) + " became " + shown(other);
    }

    private static String shown(JsonNode value) {
        String text = value.toString();
        return text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    }
}
