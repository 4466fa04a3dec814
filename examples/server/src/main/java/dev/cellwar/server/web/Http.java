package dev.cellwar.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.LockedMatch;
import io.javalin.http.Context;
import jakarta.servlet.ServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.input.BOMInputStream;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Reads requests and writes replies, alike for every protocol. */
public final class Http {
    static final String JSON = "application/json";
    static final String TOKEN = "X-Player-Token";
    static final String KEY = "Idempotency-Key";
    static final String CLIENT = "cellwar.client";
    private static final int MAX_KEY_LENGTH = 200;

    private Http() {}

    /** Returns the body as a JSON object, whatever its content type. No body, or null, is an empty object. */
    public static ObjectNode body(Context context) {
        String text;
        try {
            text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(withoutByteOrderMark(context.bodyAsBytes())))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException("the body is not UTF-8", e);
        }
        JsonNode body = text.isBlank() ? JsonNodeFactory.instance.nullNode() : Json.parse(text);
        if (body instanceof ObjectNode object) {
            return object;
        }
        if (!body.isNull()) {
            throw new BadInputException("the body must be a JSON object");
        }
        return JsonNodeFactory.instance.objectNode();
    }

    /** Returns a body without the mark that it brings along if it comes from a file. */
    public static byte[] withoutByteOrderMark(byte[] body) {
        try (InputStream in = BOMInputStream.builder().setByteArray(body).get()) {
            return in.readNBytes(body.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Answers with a value as {@link Json} writes it. */
    public static void reply(Context context, Object value) {
        context.contentType(JSON)
                .header("Cache-Control", "no-store")
                .result(Json.tree(value).toString().getBytes(UTF_8));
    }

    /** Answers with a value that is yet to come. No thread waits for it. */
    public static void replyLater(Context context, Supplier<CompletableFuture<?>> value) {
        context.future(() -> value.get().thenAccept(ready -> reply(context, ready)));
    }

    /** Answers with the replay of the match that the path names. */
    public static void download(Context context, Host host, Function<LockedMatch, Replay<?, ?>> replay) {
        String id = context.pathParam("id");
        context.future(() -> host.submit(id, locked -> replay.apply(locked).toBytes(Replay.Format.MESSAGE_PACK))
                .thenAccept(file -> context.contentType("application/octet-stream")
                        .header("Content-Disposition", "attachment; filename=\"" + id + ".cwreplay\"")
                        .result(file)));
    }

    /** Answers with what some work on the match that the path names gives. */
    public static void replyFromMatch(Context context, Host host, Function<LockedMatch, ?> work) {
        String id = context.pathParam("id");
        replyLater(context, () -> host.submit(id, work));
    }

    public static @Nullable String token(Context context) {
        return context.header(TOKEN);
    }

    public static @Nullable String idempotencyKey(Context context) {
        String key = context.header(KEY);
        if (key != null && (key.isEmpty() || key.length() > MAX_KEY_LENGTH)) {
            throw new BadInputException(KEY + ": must have from 1 to " + MAX_KEY_LENGTH + " characters");
        }
        return key;
    }

    /** Returns who a request is from, for a {@link Throttle}. */
    public static String client(ServletRequest request) {
        return String.valueOf(request.getAttribute(CLIENT));
    }

    static String client(Request request) {
        return String.valueOf(request.getAttribute(CLIENT));
    }
}
