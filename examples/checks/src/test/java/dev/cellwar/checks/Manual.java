package dev.cellwar.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages under docs, and the fenced blocks in them. */
final class Manual {
    static final Path ROOT = Path.of(System.getProperty("cellwar.root"));

    private static final Pattern BLOCK = Pattern.compile("(?ms)(?:^<!-- from: (\\S+) -->\\n+)?^```(\\w*)\\n(.*?)^```$");

    /** A fenced block; {@code source} is the file that it quotes, or null. */
    record Block(Path page, int line, String language, String source, String text) {
        @Override
        public String toString() {
            return ROOT.relativize(page) + ":" + line;
        }
    }

    private Manual() {}

    static List<Path> pages() {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<Block> blocks() {
        return pages().stream().flatMap(page -> {
            String text = read(page);
            return BLOCK.matcher(text)
                    .results()
                    .map(found -> new Block(
                            page,
                            (int) text.substring(0, found.start(3)).lines().count(),
                            found.group(2),
                            found.group(1),
                            found.group(3)));
        });
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
