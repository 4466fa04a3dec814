package dev.cellwar.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.storage.StorageException;
import io.javalin.http.Context;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong into a code and a message that a client may see. */
public final class ErrorReplies {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorReplies.class);
    private static final Refusal BUG = new Refusal("ServerError", "the server failed; its log has the cause");

    private record Body(String error, String message) {}

    private ErrorReplies() {}

    /** Returns what to tell a client of a failure, and logs one that is not the client's doing. */
    public static Refusal of(Throwable failure) {
        if (failure instanceof RefusedException refused) {
            return refused.refusal();
        } else if (failure instanceof BadInputException bad) {
            return RefusalCode.BAD_REQUEST.because(bad.getMessage()).refusal();
        } else if (failure instanceof StorageException) {
            return RefusalCode.UNAVAILABLE
                    .because("the database is not available; try again")
                    .refusal();
        } else if (failure instanceof PluginException) {
            // Its message may quote the state, secrets and all.
            LOG.warn("{}", failure.getMessage());
            return RefusalCode.RULES_FAILED
                    .because("the rule set failed; the server's log has the cause")
                    .refusal();
        }
        LOG.error("a request failed", failure);
        return BUG;
    }

    /** Answers with a refusal under a status of the caller's choice. */
    public static void send(Context context, int status, Refusal refusal) {
        Http.reply(context.status(status), new Body(refusal.code(), refusal.message()));
    }

    static void send(Context context, Throwable failure) {
        Refusal refusal = of(failure);
        send(context, statusOf(refusal), refusal);
    }

    static void send(Response response, Callback callback, Throwable failure) {
        Refusal refusal = of(failure);
        response.setStatus(statusOf(refusal));
        write(response, callback, refusal);
    }

    /** Answers for a servlet, in place of whatever it has written. */
    public static void send(HttpServletResponse response, Throwable failure) throws IOException {
        Refusal refusal = of(failure);
        response.reset();
        response.setStatus(statusOf(refusal));
        response.setContentType(Http.JSON);
        response.getOutputStream().write(json(refusal));
    }

    /** Answers what Jetty itself refuses, such as a request that is not HTTP. */
    static boolean sendForStatus(Request request, Response response, Callback callback) {
        if (response.getStatus() == HttpStatus.HTTP_VERSION_NOT_SUPPORTED_505) {
            response.setStatus(HttpStatus.BAD_REQUEST_400);
        }
        write(response, callback, forStatus(response.getStatus()));
        return true;
    }

    static Refusal forStatus(int status) {
        return switch (status) {
            case HttpStatus.NOT_FOUND_404 ->
                RefusalCode.NOT_FOUND
                        .because("there is no such route; see /openapi.json")
                        .refusal();
            case HttpStatus.SERVICE_UNAVAILABLE_503 ->
                RefusalCode.UNAVAILABLE.because("the server is stopping").refusal();
            default -> new Refusal(HttpStatus.getMessage(status).replace(" ", ""), HttpStatus.getMessage(status));
        };
    }

    private static int statusOf(Refusal refusal) {
        return refusal.equals(BUG) ? HttpStatus.INTERNAL_SERVER_ERROR_500 : RefusalCode.statusOf(refusal.code());
    }

    private static void write(Response response, Callback callback, Refusal refusal) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Http.JSON);
        response.write(true, ByteBuffer.wrap(json(refusal)), callback);
    }

    private static byte[] json(Refusal refusal) {
        return Json.tree(new Body(refusal.code(), refusal.message())).toString().getBytes(UTF_8);
    }
}
