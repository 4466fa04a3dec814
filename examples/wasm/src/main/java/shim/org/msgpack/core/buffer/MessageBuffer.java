package shim.org.msgpack.core.buffer;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** MessagePack's buffer on a plain array, without {@code sun.misc.Unsafe}. */
public final class MessageBuffer {
    private final byte[] bytes;
    private final int start;
    private final int size;

    private MessageBuffer(byte[] bytes, int start, int size) {
        this.bytes = bytes;
        this.start = start;
        this.size = size;
    }

    public static MessageBuffer allocate(int size) {
        return wrap(new byte[size]);
    }

    public static MessageBuffer wrap(byte[] bytes) {
        return wrap(bytes, 0, bytes.length);
    }

    public static MessageBuffer wrap(byte[] bytes, int start, int size) {
        return new MessageBuffer(bytes, start, size);
    }

    public int size() {
        return size;
    }

    public MessageBuffer slice(int at, int length) {
        return wrap(bytes, start + at, length);
    }

    public byte getByte(int at) {
        return bytes[start + at];
    }

    public short getShort(int at) {
        return (short) ((getByte(at) << 8) | (getByte(at + 1) & 0xFF));
    }

    public int getInt(int at) {
        return (getShort(at) << 16) | (getShort(at + 2) & 0xFFFF);
    }

    public long getLong(int at) {
        return ((long) getInt(at) << 32) | (getInt(at + 4) & 0xFFFFFFFFL);
    }

    public float getFloat(int at) {
        return Float.intBitsToFloat(getInt(at));
    }

    public double getDouble(int at) {
        return Double.longBitsToDouble(getLong(at));
    }

    public void getBytes(int at, byte[] to, int offset, int length) {
        System.arraycopy(bytes, start + at, to, offset, length);
    }

    public void getBytes(int at, int length, ByteBuffer to) {
        to.put(bytes, start + at, length);
    }

    public void putByte(int at, byte value) {
        bytes[start + at] = value;
    }

    public void putShort(int at, short value) {
        putByte(at, (byte) (value >> 8));
        putByte(at + 1, (byte) value);
    }

    public void putInt(int at, int value) {
        putShort(at, (short) (value >> 16));
        putShort(at + 2, (short) value);
    }

    public void putLong(int at, long value) {
        putInt(at, (int) (value >> 32));
        putInt(at + 4, (int) value);
    }

    public void putFloat(int at, float value) {
        putInt(at, Float.floatToRawIntBits(value));
    }

    public void putDouble(int at, double value) {
        putLong(at, Double.doubleToRawLongBits(value));
    }

    public void putBytes(int at, byte[] from, int offset, int length) {
        System.arraycopy(from, offset, bytes, start + at, length);
    }

    public void putMessageBuffer(int at, MessageBuffer from, int offset, int length) {
        putBytes(at, from.bytes, from.start + offset, length);
    }

    public ByteBuffer sliceAsByteBuffer(int at, int length) {
        return ByteBuffer.wrap(bytes, start + at, length);
    }

    public ByteBuffer sliceAsByteBuffer() {
        return sliceAsByteBuffer(0, size);
    }

    public boolean hasArray() {
        return true;
    }

    public byte[] array() {
        return bytes;
    }

    public int arrayOffset() {
        return start;
    }

    public byte[] toByteArray() {
        return Arrays.copyOfRange(bytes, start, start + size);
    }
}
