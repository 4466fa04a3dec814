package dev.cellwar.core.files;

import dev.cellwar.core.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Files that are written together: none replaces its target until all are complete. A replaced file
 * keeps its permissions, a link is followed, and missing folders are made. A device or a pipe cannot
 * be replaced, and is written directly.
 */
public final class AtomicFiles implements Closeable {
    private final List<DraftFile> drafts = new ArrayList<>();

    /** Creates a group with no files yet. */
    public AtomicFiles() {}

    /** Writes one file whole, or leaves it as it was. */
    public static void write(Path file, byte[] bytes) throws IOException {
        try (DraftFile draft = new DraftFile(file)) {
            draft.write(bytes);
            draft.finish();
            draft.replaceTarget();
        }
    }

    /** Starts a file. The stream is not buffered, belongs to this group, and names the file when it fails. */
    public OutputStream open(Path file) throws IOException {
        DraftFile draft = new DraftFile(file);
        boolean isTaken = drafts.stream().anyMatch(draft::hasSameTargetAs);
        drafts.add(draft);
        if (isTaken) {
            throw new BadInputException(file + ": two outputs cannot share one file");
        }
        // Ctrl-C runs no finally block.
        draft.deleteOnExit();
        return draft.stream();
    }

    /** Puts every file in its place. */
    public void commit() throws IOException {
        for (DraftFile draft : drafts) {
            draft.finish();
        }
        for (DraftFile draft : drafts) {
            draft.replaceTarget();
        }
    }

    /** Throws away whatever was not committed. */
    @Override
    public void close() throws IOException {
        for (DraftFile draft : drafts) {
            draft.close();
        }
    }
}
