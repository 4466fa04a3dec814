package dev.cellwar.server.seabattle.socketio;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Adds {@code maxPayload}, which the library leaves out, to Engine.IO's first packet. Clients split their polls by it. */
final class Handshake {
    private Handshake() {}

    /** Returns any other packet as it is. */
    static String withMaxPayload(String packet, int bytes) {
        return packet.startsWith("0{") ? packet.replaceFirst("}", ", \"maxPayload\": " + bytes + "}") : packet;
    }

    /** Returns a response for the library to write a polling session's first packet to. */
    static HttpServletResponse withMaxPayload(HttpServletResponse response, int bytes) {
        return new HttpServletResponseWrapper(response) {
            @Override
            public void setContentLength(int beforeTheChange) {}

            @Override
            public ServletOutputStream getOutputStream() {
                return new Output(response, bytes);
            }
        };
    }

    private static final class Output extends ServletOutputStream {
        private final ByteArrayOutputStream packet = new ByteArrayOutputStream();
        private final HttpServletResponse response;
        private final int bytes;

        Output(HttpServletResponse response, int bytes) {
            this.response = response;
            this.bytes = bytes;
        }

        @Override
        public void write(int data) {
            packet.write(data);
        }

        @Override
        public void write(byte[] data, int offset, int length) {
            packet.write(data, offset, length);
        }

        @Override
        public void close() throws IOException {
            response.getOutputStream()
                    .write(withMaxPayload(packet.toString(UTF_8), bytes).getBytes(UTF_8));
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            listener.onError(new IllegalStateException("the handshake is written at once"));
        }
    }
}
