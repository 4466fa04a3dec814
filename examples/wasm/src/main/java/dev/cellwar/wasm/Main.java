package dev.cellwar.wasm;

import org.teavm.interop.Export;
import org.teavm.interop.Import;

/**
 * Where WebAssembly meets {@code worker.js}. Only numbers cross, because TeaVM's own bridge to JavaScript needs
 * {@code eval}, which a page's policy forbids.
 */
public final class Main {
    /** A class of its own, because calling an export runs no static initializer. */
    private static final class Started {
        static final Engine ENGINE = new Engine();
    }

    private Main() {}

    /** TeaVM compiles what this reaches. */
    public static void main(String[] unused) {
        answer();
    }

    /** Answers one request. Its text comes first and then its file, each after its length. */
    @Export(name = "answer")
    public static void answer() {
        char[] request = new char[read()];
        for (int i = 0; i < request.length; i++) {
            request[i] = (char) read();
        }
        byte[] file = new byte[read()];
        for (int i = 0; i < file.length; i++) {
            file[i] = (byte) read();
        }
        String reply = Started.ENGINE.answer(new String(request), file);
        for (int i = 0; i < reply.length(); i++) {
            write(reply.charAt(i));
        }
    }

    @Import(module = "cellwar", name = "read")
    private static native int read();

    @Import(module = "cellwar", name = "write")
    private static native void write(int character);
}
