package dev.cellwar.server.storage;

import dev.cellwar.server.operations.Workers;
import org.jspecify.annotations.Nullable;

/** The database could not do what was asked. */
public final class StorageException extends RuntimeException implements Workers.Reported {
    StorageException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
