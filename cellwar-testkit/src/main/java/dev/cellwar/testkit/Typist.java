package dev.cellwar.testkit;

import dev.cellwar.core.text.Prompt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A scripted person, for testing a {@link dev.cellwar.core.text.Terminal}. */
public final class Typist implements Prompt {
    private final Deque<String> lines = new ArrayDeque<>();
    private final List<String> said = new ArrayList<>();
    private final List<String> asked = new ArrayList<>();

    /** Adds answers for the questions to come, and returns this. */
    public Typist typing(String... answers) {
        lines.addAll(List.of(answers));
        return this;
    }

    /** Returns the lines that it was shown. */
    public List<String> said() {
        return List.copyOf(said);
    }

    /** Returns the questions that it was asked. */
    public List<String> asked() {
        return List.copyOf(asked);
    }

    /** Returns the answers that no question has asked for. */
    public List<String> unused() {
        return List.copyOf(lines);
    }

    @Override
    public void say(String line) {
        said.add(line);
    }

    @Override
    public String ask(String question) {
        asked.add(question);
        if (lines.isEmpty()) {
            throw new AssertionError("no answer is left for: " + question + ", after " + said);
        }
        return lines.remove();
    }
}
