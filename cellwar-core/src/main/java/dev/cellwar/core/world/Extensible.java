package dev.cellwar.core.world;

import java.util.List;

/** A rule set whose units come from plug-ins. */
public interface Extensible {
    /** Returns what the plug-ins registered. */
    Registries<?> registries();

    /** Returns the ids of the entity types that these options start with. A replay names them. */
    List<String> unitsInUse();

    /** Returns a line about a registered entity type, for listings. */
    String describeUnit(String id);
}
