package dev.cellwar.server.browser;

import dev.cellwar.server.host.RefusalCode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.Endpoint;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Serves the client from the class path. */
final class ClientFiles {
    /** The page states this policy too, for other web servers, but a page cannot set {@code frame-ancestors}. */
    static final String POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self';"
            + " img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none';"
            + " require-trusted-types-for 'script'";

    private static final List<String> FOLDERS =
            List.of("app", "device", "games", "match", "net", "player", "shell", "styles", "ui");
    private static final Pattern FILE = Pattern.compile("[\\w/-]+(?:\\.min)?\\.(html|css|js|json|png|svg)");
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "json",
            "application/json",
            "png",
            "image/png",
            "svg",
            "image/svg+xml; charset=utf-8");
    private static final String PAGE = "/index.html";
    private static final String ANY_FILE = "/<file>";

    private ClientFiles() {}

    static void install(RoutesConfig routes) {
        routes.get("/", context -> send(context, PAGE));
        for (String file : List.of(PAGE, "/icon.svg", "/service-worker.js")) {
            routes.get(file, context -> send(context, file));
        }
        routes.get("/replay/{id}", context -> send(context, PAGE));
        for (String folder : FOLDERS) {
            routes.get("/" + folder + ANY_FILE, context -> send(context, context.path()));
        }
        routes.error(HttpStatus.NOT_FOUND, "text/html", ClientFiles::explainWrongAddress);
    }

    /** Gives a browser the page, which says that there is nothing at its address. A route's own refusal stays. */
    private static void explainWrongAddress(Context context) throws IOException {
        Endpoint route = context.endpoints().lastHttpEndpoint();
        if (route == null || route.path.endsWith(ANY_FILE)) {
            send(context, PAGE);
        }
    }

    private static void send(Context context, String path) throws IOException {
        Matcher name = FILE.matcher(path);
        try (InputStream file = name.matches() ? ClientFiles.class.getResourceAsStream("/web" + path) : null) {
            if (file == null) {
                throw RefusalCode.NOT_FOUND.because("the client has no such file");
            }
            byte[] bytes = file.readAllBytes();
            context.contentType(TYPES.get(name.group(1)));
            if (needsBody(context, tagOf(bytes))) {
                context.result(bytes);
            }
        }
    }

    /** Every build gives its files the same date, so only their content can tell a browser of a new release. */
    static String tagOf(byte[] file) {
        CRC32 checksum = new CRC32();
        checksum.update(file);
        return "\"" + Long.toHexString(checksum.getValue()) + "\"";
    }

    /** Sets a file's headers, and answers 304 if the browser has the file. A worker takes its policy from these. */
    static boolean needsBody(Context context, String tag) {
        context.header("Content-Security-Policy", POLICY + "; frame-ancestors 'none'")
                .header("Cross-Origin-Opener-Policy", "same-origin")
                .header("Referrer-Policy", "no-referrer")
                .header("Cache-Control", "no-cache")
                // It is weak because the compressed file has it too.
                .header("ETag", "W/" + tag);
        if (context.status() == HttpStatus.OK && isKnown(context, tag)) {
            context.status(HttpStatus.NOT_MODIFIED);
            return false;
        }
        return true;
    }

    private static boolean isKnown(Context context, String tag) {
        return Collections.list(context.req().getHeaders("If-None-Match")).stream()
                .flatMap(listed -> Stream.of(listed.split(",")))
                .map(String::strip)
                .anyMatch(Set.of("*", tag, "W/" + tag)::contains);
    }
}
