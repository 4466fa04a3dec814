package dev.cellwar.audit;

import dev.cellwar.core.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Files that belong together: none replaces its target until all are complete. */
final class Drafts implements Closeable {
    private final List<Draft> drafts = new ArrayList<>();

    Draft open(Path file) throws IOException {
        Draft draft = new Draft(file);
        boolean isTaken = drafts.stream().anyMatch(draft::replacesSameFileAs);
        drafts.add(draft);
        if (isTaken) {
            throw new BadInputException(file + ": two outputs cannot share one file");
        }
        return draft;
    }

    void publish() throws IOException {
        for (Draft draft : drafts) {
            draft.seal();
        }
        for (Draft draft : drafts) {
            draft.publish();
        }
    }

    @Override
    public void close() throws IOException {
        for (Draft draft : drafts) {
            draft.close();
        }
    }
}
