package dev.cellwar.core.world;

import java.util.List;
import java.util.Map;

/** A rule set whose units come from plug-ins. */
public interface Extensible {
    /** Returns what the plug-ins registered. */
    Registries<?> registries();

    /** Returns the entity types and {@linkplain #pluginCommands commands} that these options need. A replay names them. */
    List<String> unitsInUse();

    /** Returns the usage of each command that plug-ins add to its options, by name. A replay may name these too. */
    default Map<String, String> pluginCommands() {
        return Map.of();
    }

    /** Returns a line about a registered entity type, for listings. */
    String describeUnit(String id);
}
