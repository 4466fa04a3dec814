package dev.cellwar.server.browser;

import dev.cellwar.server.host.RefusalCode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.jspecify.annotations.Nullable;

/** Serves the engine from a folder or the class path. It is large, so each file is read and compressed once. */
final class EngineFiles {
    private static final Pattern FILE = Pattern.compile("\\w+\\.(wasm|js|d\\.ts|txt)");
    private static final Map<String, String> TYPES =
            Map.of("wasm", "application/wasm", "js", "text/javascript; charset=utf-8");

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Kept(byte[] plain, byte[] gzipped, String tag) {}

    private final Optional<Path> folder;
    private final Map<String, Kept> kept = new ConcurrentHashMap<>();

    EngineFiles(Optional<Path> folder) {
        this.folder = folder;
    }

    void install(RoutesConfig routes) {
        routes.get("/engine/<file>", this::send);
    }

    private void send(Context context) {
        Matcher name = FILE.matcher(context.pathParam("file"));
        Kept file = name.matches() ? kept.computeIfAbsent(name.group(), this::read) : null;
        if (file == null) {
            throw RefusalCode.NOT_FOUND.because("this server has no such file of the engine");
        }
        context.contentType(TYPES.getOrDefault(name.group(1), "text/plain; charset=utf-8"));
        context.res().addHeader("Vary", "Accept-Encoding");
        if (ClientFiles.needsBody(context, file.tag())) {
            if (acceptsGzip(context)) {
                context.header("Content-Encoding", "gzip").result(file.gzipped());
            } else {
                context.disableCompression().result(file.plain());
            }
        }
    }

    private static boolean acceptsGzip(Context context) {
        QuotedQualityCSV accepted = new QuotedQualityCSV();
        Collections.list(context.req().getHeaders("Accept-Encoding")).forEach(accepted::addValue);
        return accepted.getValues().stream().anyMatch("gzip"::equalsIgnoreCase);
    }

    private @Nullable Kept read(String name) {
        try (InputStream file = open(name)) {
            if (file == null) {
                return null;
            }
            byte[] plain = file.readAllBytes();
            ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
            try (OutputStream out = new GZIPOutputStream(gzipped)) {
                out.write(plain);
            }
            return new Kept(plain, gzipped.toByteArray(), ClientFiles.tagOf(plain));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable InputStream open(String name) throws IOException {
        if (folder.isEmpty()) {
            return EngineFiles.class.getResourceAsStream("/engine/" + name);
        }
        Path file = folder.get().resolve(name);
        return Files.isRegularFile(file) ? Files.newInputStream(file) : null;
    }
}
