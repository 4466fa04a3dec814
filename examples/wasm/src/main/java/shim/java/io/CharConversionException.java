package shim.java.io;

import java.io.IOException;

/** Jackson throws it at bad UTF-32. */
public class CharConversionException extends IOException {
    public CharConversionException(String message) {
        super(message);
    }
}
