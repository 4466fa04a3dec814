package dev.cellwar.wasm.runtime;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;

/** Decodes UTF-8 as the JDK does. TeaVM's decoder takes the bytes after a bad one with it, even a line's end. */
public final class Utf8 {
    private Utf8() {}

    public static CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        while (in.hasRemaining()) {
            int at = in.position();
            int first = in.get(at) & 0xFF;
            int length =
                    first < 0x80 ? 1 : first < 0xC2 ? 0 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : first < 0xF5 ? 4 : 0;
            if (length == 0) {
                return CoderResult.malformedForLength(1);
            }
            int point = length == 1 ? first : first & (0x7F >> length);
            for (int i = 1; i < length; i++) {
                if (i == in.remaining()) {
                    return CoderResult.UNDERFLOW;
                }
                int next = in.get(at + i) & 0xFF;
                if ((next & 0xC0) != 0x80 || (i == 1 && isOutOfRange(first, next))) {
                    return CoderResult.malformedForLength(i);
                }
                point = (point << 6) | (next & 0x3F);
            }
            if (length == 3 && Character.isSurrogate((char) point)) {
                return CoderResult.malformedForLength(length);
            } else if (out.remaining() < Character.charCount(point)) {
                return CoderResult.OVERFLOW;
            } else if (length == 4) {
                out.put(Character.highSurrogate(point)).put(Character.lowSurrogate(point));
            } else {
                out.put((char) point);
            }
            in.position(at + length);
        }
        return CoderResult.UNDERFLOW;
    }

    /** Returns whether two bytes begin a needlessly long form, or a character past the last. */
    private static boolean isOutOfRange(int first, int second) {
        return (first == 0xE0 && second < 0xA0) || (first == 0xF0 && second < 0x90) || (first == 0xF4 && second > 0x8F);
    }
}
