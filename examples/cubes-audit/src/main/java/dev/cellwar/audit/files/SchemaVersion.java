package dev.cellwar.audit.files;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.text.Numbers;
import dev.cellwar.core.BadInputException;
import java.math.BigDecimal;

/** The version that a report states. */
final class SchemaVersion {
    static final String KEY = "schema_version";
    static final int CURRENT = 3;
    /** The version of a report that states none. */
    static final int LEGACY = 1;

    private SchemaVersion() {}

    static void requireKnown(JsonNode stated) {
        if (stated.isMissingNode() || stated.isNull()) {
            return;
        }
        String text = Names.trim(stated.isValueNode() ? stated.asText() : stated.toString());
        BigDecimal version = Numbers.DECIMAL_POINT.parse(text);
        if (version == null || version.compareTo(BigDecimal.valueOf(CURRENT)) > 0) {
            throw new BadInputException(KEY + " is " + BadInputException.quote(text) + ", "
                    + (version == null
                            ? "which is not a number"
                            : "newer than the " + CURRENT + " that this release reads"));
        }
    }
}
