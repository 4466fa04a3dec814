package dev.cellwar.core.secrets;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** What piles and hidden values tell listeners. Each one's {@code toString} is a sentence. */
public sealed interface PileEvent {
    /** Everybody hears that some things went from one pile to another, and which of them are face up. */
    record Moved(String from, String to, int count, List<Object> faceUp) implements PileEvent {
        @Override
        public String toString() {
            int hidden = count - faceUp.size();
            String faceDown = hidden == 0 ? "" : (faceUp.isEmpty() ? "" : " and ") + hidden + " face down";
            return "From " + from + " to " + to + ": " + listed(faceUp) + faceDown + ".";
        }
    }

    /** Those who hear this see these things in a pile, or a hidden value. */
    record Shown(String place, List<Object> things) implements PileEvent {
        @Override
        public String toString() {
            return "Seen in " + place + ": " + listed(things) + ".";
        }
    }

    /** Everybody hears that a pile was shuffled. */
    record Shuffled(String pile) implements PileEvent {
        @Override
        public String toString() {
            return "Shuffled: " + pile + ".";
        }
    }

    private static String listed(List<Object> things) {
        return things.stream().map(String::valueOf).collect(joining(" "));
    }
}
