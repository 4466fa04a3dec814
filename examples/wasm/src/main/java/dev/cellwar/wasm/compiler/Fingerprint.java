package dev.cellwar.wasm.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.CRC32;

/** A checksum of what a binary was compiled from. The binary ends with it, so that the same is not compiled twice. */
final class Fingerprint {
    private final String section;

    Fingerprint(List<Archive> inputs) throws IOException {
        CRC32 checksum = new CRC32();
        for (Archive archive : inputs) {
            if (Files.isRegularFile(archive.path())) {
                checksum.update(Files.readAllBytes(archive.path()));
                continue;
            }
            for (String name : archive.names()) {
                // The build writes the engine among its own classes.
                if (!name.startsWith("engine/")) {
                    checksum.update(name.getBytes(UTF_8));
                    checksum.update(archive.read(name));
                }
            }
        }
        String name = "inputs " + Long.toHexString(checksum.getValue());
        // A custom section of WebAssembly, with a name and no content.
        section = "\0" + (char) (name.length() + 1) + (char) name.length() + name;
    }

    boolean isIn(Path binary) throws IOException {
        return Files.isRegularFile(binary) && new String(Files.readAllBytes(binary), UTF_8).endsWith(section);
    }

    void addTo(Path binary) throws IOException {
        Files.writeString(binary, section, StandardOpenOption.APPEND);
    }
}
