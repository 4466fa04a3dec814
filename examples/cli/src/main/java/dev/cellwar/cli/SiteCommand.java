package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.server.settings.Settings;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "site", description = "Writes the browser client and the engine to a folder, for any file host.")
final class SiteCommand implements Callable<Integer> {
    private static final String BINARY = "engine/cellwar.wasm";

    private final Console console;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder, or one that holds an earlier site.")
    Path folder = Path.of("");

    @Option(names = "--engine", paramLabel = "DIR", description = ServeCommand.ENGINE_HELP)
    @Nullable
    Path engine;

    SiteCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException, URISyntaxException {
        requireRoom();
        if (engine != null) {
            copy(Settings.defaults().withEngine(engine).engine().orElseThrow(), folder.resolve("engine"));
        } else {
            copyResources(BINARY, folder.resolve("engine"));
        }
        copyResources("web/index.html", folder);
        console.println("Wrote the site to " + folder);
        return ExitCode.SUCCESS;
    }

    private void requireRoom() throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                if (files.findAny().isPresent() && Files.notExists(folder.resolve(BINARY))) {
                    throw new BadInputException(folder + ": holds other files; choose a new or empty folder");
                }
            }
        } else if (Files.exists(folder)) {
            throw new BadInputException(folder + ": is a file, not a folder");
        }
    }

    /** Copies the folder of the class path that holds a file. */
    private static void copyResources(String file, Path to) throws IOException, URISyntaxException {
        URL url = SiteCommand.class.getResource("/" + file);
        if (url == null) {
            throw new BadInputException("this build lacks " + file + "; make a whole one with mvn package");
        } else if (url.openConnection() instanceof JarURLConnection inJar) {
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(inJar.getJarFileURL().toURI()))) {
                copy(jar.getPath(file).resolveSibling(""), to);
            }
        } else {
            copy(Path.of(url.toURI()).resolveSibling(""), to);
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
