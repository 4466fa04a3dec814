package dev.cellwar.cli;

import dev.cellwar.core.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The jars, or folders of classes, that {@code --plugin} names. */
final class Plugins implements Closeable {
    private static final String SERVICES = "META-INF/services/";

    private final URLClassLoader loader;

    Plugins(List<Path> jars) throws IOException {
        URL[] urls = new URL[jars.size()];
        for (int i = 0; i < urls.length; i++) {
            Path jar = jars.get(i);
            if (!declaresServices(jar)) {
                throw new BadInputException(jar + ": adds no rule set or unit, since it has nothing in " + SERVICES);
            }
            urls[i] = jar.toUri().toURL();
        }
        loader = new URLClassLoader(urls, Thread.currentThread().getContextClassLoader());
    }

    private static boolean declaresServices(Path jar) throws IOException {
        if (Files.isDirectory(jar)) {
            return Files.isDirectory(jar.resolve(SERVICES));
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().map(ZipEntry::getName).anyMatch(name -> name.matches(SERVICES + ".+"));
        } catch (ZipException e) {
            throw new BadInputException(jar + ": not a jar file", e);
        }
    }

    /** Runs a command so that {@code ServiceLoader} finds the plug-ins, on this thread and on those it starts. */
    int runWith(IntSupplier command) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return command.getAsInt();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
