package dev.cellwar.server.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.Failures;
import dev.cellwar.server.host.RefusalCode;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers a request that failed with a code and a message that a client may see. */
public final class ErrorReplies {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorReplies.class);

    /** A scheme of its own, since a browser would answer Basic with a dialog. */
    private static final String CHALLENGE = "Token realm=\"cellwar\"";

    private record Body(String error, String message) {}

    private ErrorReplies() {}

    /** Answers with a refusal under a status of the caller's choice. */
    public static void send(Context context, int status, Refusal refusal) {
        if (status == HttpStatus.UNAUTHORIZED_401 && !context.res().containsHeader("WWW-Authenticate")) {
            context.header("WWW-Authenticate", CHALLENGE);
        }
        Http.reply(context.status(status), new Body(refusal.code(), refusal.message()));
    }

    static void send(Context context, Throwable failure) {
        Refusal refusal = Failures.refusalFor(failure, context.method() + " " + context.path())
                .refusal();
        send(context, RefusalCode.statusOf(refusal.code()), refusal);
    }

    static void send(Response response, Callback callback, Throwable failure) {
        Refusal refusal =
                Failures.refusalFor(failure, describe(response.getRequest())).refusal();
        response.setStatus(RefusalCode.statusOf(refusal.code()));
        if (response.getStatus() == HttpStatus.UNAUTHORIZED_401) {
            response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, CHALLENGE);
        }
        write(response, callback, refusal);
    }

    /** Answers for a servlet, in place of whatever it has written. */
    public static void send(HttpServletResponse response, Throwable failure) throws IOException {
        Refusal refusal = Failures.refusalFor(failure, "a request").refusal();
        response.reset();
        response.setStatus(RefusalCode.statusOf(refusal.code()));
        response.setContentType(Http.JSON);
        response.getOutputStream().write(json(refusal));
    }

    /** Answers for a route that threw an {@link Error}, which Javalin gives to no other handler. */
    static void sendError(HttpServletResponse response, Throwable error) {
        try {
            send(response, error);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Answers a request that fits no route. */
    static void sendForRouter(HttpResponseException failure, Context context) {
        if (failure.getStatus() == HttpStatus.METHOD_NOT_ALLOWED_405) {
            String methods = String.join(", ", failure.getDetails().values());
            context.header("Allow", methods.replace("GET", "GET, HEAD") + ", OPTIONS");
        }
        send(context, failure.getStatus(), forStatus(failure.getStatus()));
    }

    /** Answers what Jetty itself refuses, such as a request that is not HTTP. */
    static boolean sendForStatus(Request request, Response response, Callback callback) {
        if (response.getStatus() == HttpStatus.HTTP_VERSION_NOT_SUPPORTED_505) {
            response.setStatus(HttpStatus.BAD_REQUEST_400);
        }
        if (response.getStatus() == HttpStatus.INTERNAL_SERVER_ERROR_500) {
            LOG.error("{} failed", describe(request), (Throwable) request.getAttribute(ErrorHandler.ERROR_EXCEPTION));
        }
        write(response, callback, forStatus(response.getStatus()));
        return true;
    }

    private static Refusal forStatus(int status) {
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

    private static String describe(Request request) {
        return request.getMethod() + " " + request.getHttpURI().getPath();
    }

    private static void write(Response response, Callback callback, Refusal refusal) {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Http.JSON);
        response.write(true, ByteBuffer.wrap(json(refusal)), callback);
    }

    private static byte[] json(Refusal refusal) {
        return Json.tree(new Body(refusal.code(), refusal.message())).toString().getBytes(UTF_8);
    }
}
