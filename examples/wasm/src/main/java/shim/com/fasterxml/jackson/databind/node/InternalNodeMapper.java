package shim.com.fasterxml.jackson.databind.node;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.BaseJsonNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Prints a tree by streaming it, which keeps data binding out of the engine. */
final class InternalNodeMapper {
    private static final JsonFactory JSON = new JsonFactory();

    private InternalNodeMapper() {}

    public static String nodeToString(BaseJsonNode node) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text);
                JsonParser in = node.traverse()) {
            in.nextToken();
            out.copyCurrentStructure(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
