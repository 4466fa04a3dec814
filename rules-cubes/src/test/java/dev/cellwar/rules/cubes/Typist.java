package dev.cellwar.rules.cubes;

import dev.cellwar.core.text.Prompt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A person who types these lines, and remembers what was said. */
final class Typist implements Prompt {
    final List<String> heard = new ArrayList<>();
    final Deque<String> lines;

    Typist(String... lines) {
        this.lines = new ArrayDeque<>(List.of(lines));
    }

    @Override
    public void say(String line) {
        heard.add(line);
    }

    @Override
    public String ask(String question) {
        return lines.remove();
    }
}
