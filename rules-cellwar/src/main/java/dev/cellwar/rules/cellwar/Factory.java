package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;

/** Makes an Infantry on an empty neighbouring cell each turn, and dies when it has none. */
public final class Factory implements UnitPlugin {
    /** The type, for telling units apart. */
    public static final UnitType TYPE = UnitType.named("factory")
            .symbol('A')
            .abilities(new Produce())
            .actsLast()
            .diesWhenBlocked();

    @Override
    public UnitType unit() {
        return TYPE;
    }

    private static final class Produce extends UnitAbility {
        Produce() {
            super("produce", Target.EMPTY);
        }

        @Override
        public void perform(Entity<UnitType> factory, Direction direction) {
            factory.world()
                    .spawn(Infantry.TYPE, factory.owner(), factory.x() + direction.dx(), factory.y() + direction.dy());
        }
    }
}
