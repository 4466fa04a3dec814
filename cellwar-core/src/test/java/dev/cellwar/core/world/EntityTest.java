package dev.cellwar.core.world;

import static dev.cellwar.core.Seat.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class EntityTest {
    private static final Attribute FUEL = new Attribute("fuel");

    private record Rider(String id, int actionsPerTurn, long fuel) implements EntityType {
        @Override
        public List<Attribute> attributes() {
            return List.of(FUEL);
        }

        @Override
        public long startingValue(Attribute attribute) {
            return fuel;
        }

        @Override
        public List<Ability<?, ?>> abilities() {
            return List.of();
        }
    }

    private final World<Rider> world = World.fogged(4, 4);
    private final Entity<Rider> rider = world.spawn(new Rider("rider", 2, 5), FIRST, 0, 0);

    @Test
    void attributesStartAtTheTypesValues() {
        assertThat(rider.get(FUEL)).isEqualTo(5);
        rider.become(new Rider("walker", 1, 7));
        assertThat(rider.get(FUEL)).isEqualTo(7);
    }

    @Test
    void actionsAreCountedWithinOneTurnAndInCopies() {
        world.turn().begin(FIRST, 1);
        assertThat(rider.actionsLeft()).isEqualTo(2);

        rider.setActionsLeft(1);
        assertThat(world.copy().entity(1).actionsLeft()).isEqualTo(1);
        assertThat(rider.hasActed()).isFalse();

        world.turn().begin(FIRST, 2);
        assertThat(rider.actionsLeft()).isEqualTo(2);
    }

    @Test
    void anEntityThatIsGivenAnActionIsReadyAgain() {
        world.turn().begin(FIRST, 1);
        rider.setActionsLeft(0);
        assertThat(world.turn().nextReady()).isNull();

        rider.setActionsLeft(1);
        assertThat(world.turn().nextReady()).isSameAs(rider);
    }

    @Test
    void theRemovedAreHandedOverOnce() {
        rider.moveTo(1, 1);
        assertThat(world.takeRemoved()).isEmpty();

        rider.remove();
        assertThat(world.takeRemoved()).containsExactly(rider);
        assertThat(world.takeRemoved()).isEmpty();
    }
}
