package dev.cellwar.audit.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Bytes that wait to be copied into a report. They lie on the report's disk, since temporary folders are often small. */
final class ScratchFile implements Closeable {
    private static final int COPY_BYTES = 1 << 18;

    private final Path report;
    private final FileChannel channel;

    /** Opens a file that goes when it is closed. The report's folder must exist. */
    ScratchFile(Path report) throws IOException {
        this.report = report;
        this.channel = FileChannel.open(pathFor(report), CREATE, READ, WRITE, DELETE_ON_CLOSE);
    }

    private static Path pathFor(Path report) throws IOException {
        String name = "." + UUID.randomUUID() + ".tmp";
        if (!Files.exists(report)) {
            return report.resolveSibling(name);
        }
        // A pipe or a device has no disk, and stdout may lead to a file that has no folder.
        boolean hasFolder = Files.isRegularFile(report) && !report.toString().matches("/dev/(std\\w+|fd/\\d+)");
        return hasFolder ? report.toRealPath().resolveSibling(name) : Files.createTempFile("cubes", ".tmp");
    }

    void append(byte[] bytes) throws IOException {
        try {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
                channel.write(buffer);
            }
        } catch (IOException e) {
            throw new IOException(report + ": cannot be written: " + e.getMessage(), e);
        }
    }

    void copyTo(OutputStream out) throws IOException {
        byte[] bytes = new byte[COPY_BYTES];
        channel.position(0);
        for (ByteBuffer buffer = ByteBuffer.wrap(bytes); channel.read(buffer) >= 0; buffer.clear()) {
            out.write(bytes, 0, buffer.position());
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
