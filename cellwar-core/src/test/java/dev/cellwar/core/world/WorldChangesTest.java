package dev.cellwar.core.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class WorldChangesTest {
    private record Mist(String id, int rounds, List<Tag> reactsTo) implements EffectType {}

    private final World<Piece> world = World.open(200, 200);
    private final Entity<Piece> pawn = world.spawn(Piece.PAWN, null, 7, 7);
    private final Entity<Piece> other = world.spawn(Piece.PAWN, null, 20, 7);

    @Test
    void theFallenAreFoundWhereTheyDiedUntilTheyAreClearedAway() {
        world.fallen().add(pawn);
        assertThat(fallenNear(world, 1)).containsExactly(1);
        world.fallen().add(other);
        World<Piece> copy = world.copy();

        world.fallen().clearAway(pawn);

        assertThat(world.isFree(7, 7)).isTrue();
        assertThat(fallenNear(world, 99)).containsExactly(2);
        assertThat(world.fallen().get(1)).isEqualTo(pawn);
        assertThat(fallenNear(copy, 99)).containsExactly(1, 2);
        assertThat(copy.fallen().get(1).isAlive()).isFalse();
    }

    @Test
    void twoEntitiesOfOneFootprintChangePlaces() {
        assertThat(world.within(new Area(7, 7, 1, 1), type -> new Range(0, 0))).containsExactly(pawn);

        pawn.swapWith(other);

        assertThat(world.at(20, 7)).isEqualTo(pawn);
        assertThat(world.within(new Area(7, 7, 1, 1), type -> new Range(0, 0))).containsExactly(other);
        assertThatThrownBy(() -> pawn.swapWith(world.spawn(Piece.KEEP, null, 0, 0)))
                .hasMessageContaining("one footprint");
    }

    @Test
    void eachLostTurnIsForfeitedOnce() {
        world.turn().lose(pawn);
        world.turn().lose(pawn);

        assertThat(List.of(other, pawn, pawn, pawn).stream().map(world.turn()::forfeit))
                .containsExactly(false, true, true, false);
    }

    @Test
    void effectsOfAnySizeAreFoundUnderAnEntityAndMayFeelEveryEvent() {
        Mist mist = new Mist("mist", 1, List.of(Tag.ANY));
        Effect<Piece> wide = world.effects().add(mist, pawn, new Area(0, 0, 200, 200), 0);
        assertThat(world.effects().under(pawn)).containsExactly(wide);
        Effect<Piece> small = world.effects().add(mist, pawn, new Area(7, 7, 2, 2), 0);
        world.effects().add(mist, pawn, new Area(6, 6, 1, 1), 0);

        assertThat(world.effects().announce(pawn, List.of())).containsExactly(wide, small);
        world.effects().runRound(effect -> {});
        assertThat(world.effects().under(pawn)).isEmpty();
    }

    private static List<Integer> fallenNear(World<Piece> world, long distance) {
        return world.fallen().within(new Area(8, 8, 1, 1), type -> new Range(0, distance)).stream()
                .map(Entity::id)
                .toList();
    }
}
