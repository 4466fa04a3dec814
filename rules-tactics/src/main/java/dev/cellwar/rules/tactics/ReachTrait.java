package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.function.BiFunction;

/** A trait that is known to do nothing but change distances, so that its unit is spared all other hooks. */
record ReachTrait(BiFunction<Tag, Range, Range> distances) implements Trait {
    @Override
    public Range targetedAt(Tag kind, Range usual) {
        return distances.apply(kind, usual);
    }
}
