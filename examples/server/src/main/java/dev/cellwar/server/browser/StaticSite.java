package dev.cellwar.server.browser;

import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The client and the engine as files, for a host that runs no server. */
public final class StaticSite {
    private static final String BINARY = "engine/cellwar.wasm";
    private static final String MARK = "<html data-static ";

    private StaticSite() {}

    /**
     * Writes the site.
     *
     * @param folder a new or empty one, or one that holds an earlier site
     * @param engine the folder of an engine to use in place of the built-in one
     */
    public static void write(Path folder, Optional<Path> engine) throws IOException {
        requireRoom(folder);
        if (engine.isPresent()) {
            copy(engine.get(), folder.resolve("engine"));
        } else {
            copyResources(BINARY, folder.resolve("engine"));
        }
        copyResources("web/index.html", folder);
        detach(folder.resolve("index.html"));
    }

    /** Tells the page that it has no server, and lets it lie in any folder of its host. */
    private static void detach(Path page) throws IOException {
        Files.writeString(page, Files.readString(page).replace("<html ", MARK).replace("=\"/", "=\"./"));
    }

    private static void requireRoom(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                // The site has no hidden files, so it cannot harm a checkout's .git.
                boolean isEmpty =
                        files.allMatch(file -> file.getFileName().toString().startsWith("."));
                if (!isEmpty && !holdsSite(folder)) {
                    throw new BadInputException(folder + ": holds other files; choose a new or empty folder");
                }
            }
        } else if (Files.exists(folder)) {
            throw new BadInputException(folder + ": is a file, not a folder");
        }
    }

    /** An engine does not tell, since people keep one beside a page of their own. */
    private static boolean holdsSite(Path folder) throws IOException {
        Path page = folder.resolve("index.html");
        return Files.isRegularFile(page)
                && Files.readString(page, StandardCharsets.ISO_8859_1).contains(MARK);
    }

    /** Copies the folder of the class path that holds a file. */
    private static void copyResources(String file, Path to) throws IOException {
        URL url = StaticSite.class.getResource("/" + file);
        if (url == null) {
            throw new BadInputException("this build lacks " + file + "; make a whole one with mvn package");
        } else if (url.openConnection() instanceof JarURLConnection inJar) {
            try (FileSystem jar = FileSystems.newFileSystem(
                    Path.of(URI.create(inJar.getJarFileURL().toString())))) {
                copy(jar.getPath(file).resolveSibling(""), to);
            }
        } else {
            copy(Path.of(URI.create(url.toString())).resolveSibling(""), to);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(file).toString());
                Files.createDirectories(target.getParent());
                Files.write(target, Files.readAllBytes(file));
            }
        }
    }
}
