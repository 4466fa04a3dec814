package dev.cellwar.core.world;

import static dev.cellwar.core.world.Piece.BIRD;
import static dev.cellwar.core.world.Piece.KEEP;
import static dev.cellwar.core.world.Piece.PAWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RangeQueryTest {
    private static final long HUGE = 1L << 32;

    @Test
    void distanceIsBetweenTheNearestCells() {
        World<Piece> world = World.open(10, 10);
        var keep = world.spawn(KEEP, null, 0, 0);
        var pawn = world.spawn(PAWN, null, 4, 1);

        assertThat(pawn.within(type -> new Range(2, 2))).containsExactly(keep);
        assertThat(keep.within(type -> new Range(2, 2))).containsExactly(pawn);
        assertThat(keep.within(type -> new Range(3, Long.MAX_VALUE))).isEmpty();
    }

    @Test
    void entitiesComeQuadrantByQuadrantAndThenByAge() {
        World<Piece> world = World.open(4, 4);
        var bottomLeft = world.spawn(PAWN, null, 0, 2);
        var topRight = world.spawn(PAWN, null, 2, 0);
        var topLeft = world.spawn(PAWN, null, 1, 1);
        var overTopLeft = world.spawn(BIRD, null, 1, 1);

        assertThat(world.within(new Area(0, 0, 4, 4), type -> new Range(0, 0)))
                .containsExactly(topLeft, overTopLeft, topRight, bottomLeft);
    }

    @Test
    void anEntityIsFoundAsWhatItHasBecome() {
        World<Piece> world = World.open(4, 4);
        var queen = new Piece("queen", 1, List.of());
        var watcher = world.spawn(PAWN, null, 0, 0);
        var pawn = world.spawn(PAWN, null, 1, 1);
        assertThat(watcher.within(type -> new Range(1, 1))).containsExactly(pawn);

        pawn.become(queen);

        assertThat(watcher.within(type -> type.equals(PAWN) ? new Range(1, 1) : Range.NONE))
                .isEmpty();
    }

    @Test
    void answersMatchAPlainSearchWhileEntitiesComeMoveAndGo() {
        for (int seed = 0; seed < 12; seed++) {
            Chance random = Chance.seeded(seed);
            World<Piece> world = World.open(HUGE, HUGE);
            int spread = List.of(2, 12, 60).get(seed % 3);
            for (int change = 0; change < 700; change++) {
                change(world, random, spread, change < 450);
                if (change % 7 == 0 && !world.entities().isEmpty()) {
                    checkQuery(world, random, spread);
                }
            }
        }
    }

    private static void change(World<Piece> world, Chance random, int spread, boolean growing) {
        long corner = random.pick(List.of(0L, 0L, HUGE / 2 - spread / 2, HUGE - spread - 3));
        long x = corner + random.below(spread);
        long y = corner + random.below(spread);
        boolean roomy = world.entities().stream()
                .noneMatch(other -> other.type().footprint() > 0 && other.area().distanceTo(new Area(x, y, 3, 3)) == 0);
        if (world.entities().isEmpty() || (growing && random.below(3) > 0)) {
            world.spawn(roomy ? random.pick(List.of(PAWN, KEEP, BIRD)) : BIRD, null, x, y);
            return;
        }
        var entity = random.pick(world.entities());
        if (!growing && random.below(4) > 0) {
            entity.remove();
        } else if (roomy || entity.type().equals(BIRD)) {
            entity.moveTo(x, y);
        }
    }

    private static void checkQuery(World<Piece> world, Chance random, int spread) {
        Map<Piece, Range> ranges = new HashMap<>();
        for (Piece type : List.of(PAWN, KEEP, BIRD)) {
            ranges.put(
                    type, new Range(random.below(4) - 1, random.below(4) == 0 ? HUGE : random.below(spread + 2) - 1));
        }
        var centre = random.pick(world.entities());
        var expected = world.entities().stream()
                .filter(other -> other.id() != centre.id())
                .filter(other -> ranges.getOrDefault(other.type(), Range.NONE)
                        .contains(centre.area().distanceTo(other.area())))
                .map(Entity::id)
                .toList();

        var found = centre.within(ranges::get);
        var ids = found.stream().map(Entity::id).toList();

        assertThat(ids.stream().sorted().toList()).isEqualTo(expected);
        for (int i = 0; i < ids.size(); i += 5) {
            assertThat(found.get(i).id()).isEqualTo(ids.get(i));
        }
        assertThat(world.copy().entity(centre.id()).within(ranges::get).stream()
                        .map(Entity::id)
                        .toList())
                .as("the order in a copy, whose tree has no history")
                .isEqualTo(ids);
    }
}
