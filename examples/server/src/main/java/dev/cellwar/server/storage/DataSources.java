package dev.cellwar.server.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Properties;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.postgresql.Driver;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** How each of the two databases is opened and brought up to date. */
final class DataSources {
    private static final int POOL_SIZE = 10;
    private static final int WAIT_MILLIS = 2_000;
    private static final int SOCKET_SECONDS = 15;

    private DataSources() {}

    static DataSource sqlite(Path folder) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setBusyTimeout(WAIT_MILLIS);
        config.setGetGeneratedKeys(false);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + folder.resolve("cellwar.db").toUri());
        return source;
    }

    /** Keeps a second server out of a SQLite database, where it would not hear of this one's moves. */
    static FileChannel lock(Path folder) throws IOException {
        FileChannel file =
                FileChannel.open(folder.resolve("cellwar.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        String taken = folder + ": another server is using this folder";
        try {
            if (file.tryLock() == null) {
                throw new BadInputException(taken);
            }
            return file;
        } catch (OverlappingFileLockException | BadInputException e) {
            file.close();
            throw new BadInputException(taken, e);
        }
    }

    static DataSource postgres(String url) {
        // The driver's own complaints quote the URL, with its password.
        if (url.matches("[^?]*@.*") || Driver.parseURL(url.replaceFirst("\\?.*", ""), new Properties()) == null) {
            throw new BadInputException(
                    "the database must be a URL like jdbc:postgresql://localhost/cellwar?user=cellwar&password=...");
        }
        PGSimpleDataSource source = new PGSimpleDataSource();
        try {
            source.setUrl(url);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("the parameters of the database's URL cannot be read; write % as %25");
        }
        if (source.getSocketTimeout() == 0) {
            source.setSocketTimeout(SOCKET_SECONDS);
        }
        return source;
    }

    static HikariDataSource pool(DataSource source) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(POOL_SIZE);
        config.setMinimumIdle(2);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS / 2);
        return new HikariDataSource(config);
    }

    /** Both engines run the same migrations, in which {@code ${serial_key}} declares a key that counts up. */
    static void migrate(DataSource source, boolean postgres) {
        Flyway flyway = Flyway.configure(DataSources.class.getClassLoader())
                .dataSource(source)
                .locations("classpath:dev/cellwar/server/migrations")
                .placeholders(Map.of(
                        "serial_key",
                        postgres ? "bigserial primary key" : "integer primary key autoincrement",
                        "json_string",
                        postgres ? "to_json" : "json_quote"))
                .load();
        if (migrate(flyway, postgres) == 0
                && Arrays.stream(flyway.info().all())
                        .anyMatch(step -> step.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new FlywayException("it was written by a later version of the server");
        }
    }

    /** Flyway's own messages advise on options that the server does not have. */
    private static int migrate(Flyway flyway, boolean postgres) {
        String advice = postgres
                ? "; use an empty database, or an empty schema with currentSchema=NAME in the URL"
                : "; use another data folder";
        try {
            return flyway.migrate().migrationsExecuted;
        } catch (FlywayValidateException e) {
            throw new FlywayException("its history of migrations is not this server's" + advice, e);
        } catch (FlywayException e) {
            throw String.valueOf(e.getMessage()).contains("baselineOnMigrate")
                    ? new FlywayException("it has tables that are not this server's" + advice, e)
                    : e;
        }
    }
}
