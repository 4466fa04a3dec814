package dev.cellwar.core.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Chance;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No coordinate wraps round, at the map's edge or at the limit of a number. */
class CoordinatesTest {
    private static final List<Long> STARTS =
            List.of(Long.MIN_VALUE, -(1L << 45), -3L, 0L, 5L, 1L << 32, 1L << 45, Long.MAX_VALUE);
    private static final List<Long> LENGTHS = List.of(1L, 4L, 1L << 46, Long.MAX_VALUE);

    @Test
    void aCellOffTheMapIsNeitherFreeNorTaken() {
        for (long side : new long[] {10, 1L << 32}) {
            World<Piece> world = World.open(side, side);
            Entity<Piece> keep = world.spawn(Piece.KEEP, null, 0, 0);
            for (long off : new long[] {-1, side, 1L << 32, Long.MIN_VALUE, Long.MAX_VALUE}) {
                assertThat(world.at(off, 1)).isNull();
                assertThat(world.at(1, off)).isNull();
                assertThat(world.isFree(off, 5) || world.isFree(5, off)).isFalse();
                assertThatThrownBy(() -> keep.moveTo(off, 5)).hasMessageContaining("no room");
                assertThatThrownBy(() -> world.spawn(Piece.BIRD, null, 5, off)).hasMessageContaining("no room");
            }
            assertThatThrownBy(() -> keep.moveTo(side - 2, 5)).hasMessageContaining("no room");
        }
    }

    @Test
    void distancesAndRangeQueriesAgreeWithUnlimitedArithmetic() {
        Chance random = Chance.seeded(1);
        World<Piece> world = World.open(200, 200);
        for (int i = 0; i < 60; i++) {
            world.spawn(random.pick(List.of(Piece.BIRD, Piece.PAWN, Piece.KEEP)), null, 3L * i, random.below(190));
        }
        for (int i = 0; i < 1000; i++) {
            Area from = anyArea(random);
            Area other = anyArea(random);
            Range range = new Range(random.below(3), random.pick(List.of(0L, 9L, 1L << 50, Long.MAX_VALUE)));

            assertThat(from.distanceTo(other)).isEqualTo(distance(from, other));
            assertThat(world.within(from, type -> range))
                    .as(from + " " + range)
                    .containsExactlyInAnyOrderElementsOf(world.entities().stream()
                            .filter(entity -> range.contains(distance(from, entity.area())))
                            .toList());
        }
    }

    private static Area anyArea(Chance random) {
        return new Area(random.pick(STARTS), random.pick(STARTS), random.pick(LENGTHS), random.pick(LENGTHS));
    }

    private static long distance(Area one, Area other) {
        return gap(one.x(), one.width(), other.x())
                .max(gap(other.x(), other.width(), one.x()))
                .max(gap(one.y(), one.height(), other.y()))
                .max(gap(other.y(), other.height(), one.y()))
                .max(BigInteger.ZERO)
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValueExact();
    }

    private static BigInteger gap(long start, long length, long to) {
        return BigInteger.valueOf(to).subtract(BigInteger.valueOf(start)).subtract(BigInteger.valueOf(length - 1));
    }
}
