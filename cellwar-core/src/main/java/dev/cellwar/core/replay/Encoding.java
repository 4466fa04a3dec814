package dev.cellwar.core.replay;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.jackson.dataformat.MessagePackFactory;

/** Opens parsers and generators for either format, and keeps hostile MessagePack from its parser. */
final class Encoding {
    private static final String PORTABLE_BUFFERS = "msgpack.universal-buffer";
    static final int LONGEST_TEXT = 16 << 20;

    static {
        // Otherwise MessagePack uses sun.misc.Unsafe, which newer JDKs warn of and the module path hides.
        if (System.getProperty(PORTABLE_BUFFERS) == null) {
            System.setProperty(PORTABLE_BUFFERS, "true");
        }
    }

    /** Reused buffers would keep each thread's last replay in memory. */
    private static final JsonFactory MESSAGE_PACK =
            new MessagePackFactory().setReuseResourceInParser(false).setReuseResourceInGenerator(false);

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Json.MAX_DEPTH)
                    .maxStringLength(LONGEST_TEXT)
                    .build())
            .disable(StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION)
            .build();

    private Encoding() {}

    static JsonGenerator generator(Replay.Format format, OutputStream out) throws IOException {
        return (format == Replay.Format.JSON ? JSON : MESSAGE_PACK).createGenerator(out);
    }

    static JsonParser parser(byte[] bytes) throws IOException {
        return (isMessagePack(bytes) ? MESSAGE_PACK : JSON).createParser(bytes);
    }

    /** No text, with or without a byte order mark, begins as a MessagePack map or array does. */
    static boolean isMessagePack(byte[] bytes) {
        int first = bytes[0] & 0xFF;
        return (first >= 0x80 && first <= 0x9F) || (first >= 0xDC && first <= 0xDF);
    }

    /** Refuses what would exhaust the stack or the heap of a parser that trusts its input. */
    static void requireSound(byte[] bytes) {
        if (bytes.length == 0) {
            throw new BadInputException("the replay is empty");
        }
        Limits.requireBytes(bytes.length);
        if (isMessagePack(bytes)) {
            MessageUnpacker in = MessagePack.newDefaultUnpacker(bytes);
            try {
                walk(in, bytes.length, 1);
                if (in.hasNext()) {
                    throw new BadInputException("unexpected data after the replay, at byte " + in.getTotalReadBytes());
                }
            } catch (IOException | MessagePackException e) {
                throw new BadInputException("the replay is cut short or damaged at byte " + in.getTotalReadBytes(), e);
            }
        }
    }

    private static void walk(MessageUnpacker in, int size, int depth) throws IOException {
        long at = in.getTotalReadBytes();
        if (depth > Json.MAX_DEPTH) {
            throw new BadInputException("the replay is nested more than " + Json.MAX_DEPTH + " deep, at byte " + at);
        }
        long parts = 0;
        switch (in.getNextFormat().getValueType()) {
            case ARRAY -> parts = claimed(in.unpackArrayHeader(), size, at);
            case MAP -> parts = claimed(2L * in.unpackMapHeader(), size, at);
            case STRING -> skipText(in, claimed(in.unpackRawStringHeader(), size, at), at);
            case BINARY -> skipText(in, claimed(in.unpackBinaryHeader(), size, at), at);
            case EXTENSION ->
                throw new BadInputException("a replay holds no MessagePack extension, but byte " + at + " is one");
            default -> in.skipValue();
        }
        for (long i = 0; i < parts; i++) {
            walk(in, size, depth + 1);
        }
    }

    private static void skipText(MessageUnpacker in, long length, long at) throws IOException {
        if (length > LONGEST_TEXT) {
            throw new BadInputException("the text at byte " + at + " is longer than " + (LONGEST_TEXT >> 20) + " MiB");
        }
        in.readPayloadAsReference((int) length);
    }

    private static long claimed(long length, int size, long at) {
        if (length > size - at) {
            throw new BadInputException("the replay is cut short: byte " + at + " claims a length of " + length
                    + ", but only " + (size - at) + " bytes are left");
        }
        return length;
    }
}
