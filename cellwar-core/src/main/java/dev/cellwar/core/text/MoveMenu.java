package dev.cellwar.core.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Offers any rule set's moves as a numbered list. */
final class MoveMenu {
    private static final int MOST_LISTED = 200;
    private static final int LINE_WIDTH = 80;

    private MoveMenu() {}

    static String inWords(Object move) {
        JsonNode json = Json.tagged(move);
        List<String> words = new ArrayList<>();
        json.forEach(value -> collect(value, words));
        words.set(0, words.get(0).replace('_', ' '));
        return String.join(" ", words);
    }

    private static void collect(JsonNode value, List<String> words) {
        if (value.isValueNode()) {
            words.add(value.asText());
        }
        value.forEach(part -> collect(part, words));
    }

    static <M> M ask(List<M> moves, Function<M, String> describe, Prompt prompt) {
        List<String> labels = moves.stream().map(describe).toList();
        list(labels.subList(0, Math.min(labels.size(), MOST_LISTED)), prompt);
        if (labels.size() > MOST_LISTED) {
            prompt.say("  There are more moves; type any of them in the same way.");
        }
        return moves.get(
                prompt.ask("Move (q quits):", TypedText.inAnyLayout(answer -> Labels.indexOf(answer, labels), prompt)));
    }

    private static void list(List<String> labels, Prompt prompt) {
        int width = 8 + labels.stream().mapToInt(String::length).max().orElse(0);
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < labels.size(); i++) {
            String item = (i < 9 ? "  " : i < 99 ? " " : "") + (i + 1) + ". " + labels.get(i);
            line.append(item).append(" ".repeat(width - item.length()));
            if (line.length() + width > LINE_WIDTH || i == labels.size() - 1) {
                prompt.say(line.toString().stripTrailing());
                line.setLength(0);
            }
        }
    }
}
