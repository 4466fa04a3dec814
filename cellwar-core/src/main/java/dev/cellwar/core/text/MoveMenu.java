package dev.cellwar.core.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
        return prompt.ask("Move (q quits):", answer -> moves.get(indexOf(answer, labels)));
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

    /** Takes a whole label, a place in the list, or a label without its first word, such as a card. */
    private static int indexOf(String answer, List<String> labels) {
        String typed = plain(answer);
        List<String> whole = labels.stream().map(MoveMenu::plain).toList();
        List<String> tails = whole.stream()
                .map(label -> label.substring(label.indexOf(' ') + 1))
                .toList();
        if (whole.contains(typed)) {
            return whole.indexOf(typed);
        }
        if (typed.matches("[0-9]{1,9}\\.?")) {
            int number = Integer.parseInt(typed.replace(".", ""));
            if (number >= 1 && number <= labels.size()) {
                return number - 1;
            }
        } else if (tails.contains(typed) && tails.indexOf(typed) == tails.lastIndexOf(typed)) {
            return tails.indexOf(typed);
        }
        throw new BadInputException("Type a number from 1 to " + labels.size() + ", or a move as it is listed.");
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[\\s\\p{Z},_]+", " ").strip();
    }
}
