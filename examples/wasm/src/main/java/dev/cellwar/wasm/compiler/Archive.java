package dev.cellwar.wasm.compiler;

import dev.cellwar.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A jar, or a folder of classes.
 *
 * @param names its files, in order
 */
record Archive(Path path, List<String> names) {
    static Archive of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> files = Files.walk(path)) {
                return new Archive(
                        path,
                        files.filter(Files::isRegularFile)
                                .map(file -> path.relativize(file).toString().replace(File.separatorChar, '/'))
                                .sorted()
                                .toList());
            }
        } else if (Files.notExists(path)) {
            throw new BadInputException(path + ": no such file");
        }
        try (ZipFile jar = new ZipFile(path.toFile())) {
            return new Archive(
                    path,
                    jar.stream()
                            .filter(entry -> !entry.isDirectory())
                            .map(ZipEntry::getName)
                            .sorted()
                            .toList());
        } catch (ZipException e) {
            throw new BadInputException(path + ": not a jar file", e);
        }
    }

    byte[] read(String name) throws IOException {
        if (Files.isDirectory(path)) {
            return Files.readAllBytes(path.resolve(name));
        }
        try (ZipFile jar = new ZipFile(path.toFile());
                InputStream file = jar.getInputStream(jar.getEntry(name))) {
            return file.readAllBytes();
        }
    }
}
