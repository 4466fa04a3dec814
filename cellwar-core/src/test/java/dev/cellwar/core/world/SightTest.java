package dev.cellwar.core.world;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SightTest {
    private static final Attribute HP = new Attribute("hp");

    private record Type(int footprint, int sight) implements EntityType {
        @Override
        public String id() {
            return "side_" + footprint + "_sight_" + sight;
        }

        @Override
        public List<Attribute> attributes() {
            return List.of(HP);
        }

        @Override
        public List<Ability<?, ?>> abilities() {
            return List.of();
        }
    }

    @Test
    void aLargeEntityIsSeenInAnyOfItsCellsAndSeesFromAllOfThem() {
        World<Type> world = World.fogged(10, 10);
        Entity<Type> small = world.spawn(new Type(1, 1), FIRST, 5, 5);
        Entity<Type> large = world.spawn(new Type(3, 1), SECOND, 2, 4);

        assertThat(world.sight(FIRST).occupant(4, 5).id()).isEqualTo(large.id());
        assertThat(world.sight(FIRST).occupantArea(4, 5)).isEqualTo(large.area());
        assertThat(world.sight(FIRST).occupant(2, 4)).isNull();
        assertThat(world.sight(FIRST).occupantArea(2, 4)).isNull();
        assertThat(world.sight(SECOND).occupant(5, 5).id()).isEqualTo(small.id());
        assertThat(world.sight(SECOND).sees(5, 7)).isTrue();
        assertThat(world.sight(SECOND).sees(6, 7)).isFalse();
    }

    @Test
    void nothingIsSeenOffTheMap() {
        World<Type> world = World.fogged(10, 10);
        world.spawn(new Type(1, Integer.MAX_VALUE), FIRST, 0, 5);
        Sight<Type> sight = world.sight(FIRST);

        for (int off : new int[] {-1, 10, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            assertThat(shown(sight, off, 4)).isEqualTo("fog");
            assertThat(shown(sight, 0, off)).isEqualTo("fog");
        }
        assertThat(sight.sees(9, 9)).isTrue();
    }

    @Test
    void aMapWithTooManyCellsToNumberHasNoSight() {
        assertThatThrownBy(() -> World.fogged(65_536, 65_536).sight(FIRST)).hasMessageContaining("at most");
    }

    @Test
    void sightAgreesWithLookingAtEveryCellAfterEveryMove() {
        for (int seed = 0; seed < 150; seed++) {
            Chance random = Chance.seeded(seed);
            World<Type> world = World.fogged(3 + random.below(8), 3 + random.below(8));
            List<NaiveSight> models = List.of(new NaiveSight(FIRST), new NaiveSight(SECOND));
            // Some games are looked at so seldom that the journal runs over several pages.
            int movesPerLook = 1 + seed % 4 * 30;
            for (int move = 0; move < 200; move++) {
                if (random.below(4) == 0) {
                    world.turn().begin(anyOwner(random), move);
                    models.forEach(NaiveSight::beginTurn);
                } else {
                    for (int changes = 1 + random.below(4); changes > 0; changes--) {
                        change(world, random);
                    }
                    world.settle();
                }
                if (random.below(25) == 0) {
                    World<Type> original = world;
                    world = original.copy();
                    original.entities().forEach(Entity::remove);
                    original.sight(FIRST);
                }
                for (NaiveSight model : models) {
                    model.look(world);
                    if (random.below(movesPerLook) == 0) {
                        model.check(world, "seed " + seed + ", move " + move);
                    }
                }
            }
        }
    }

    private static Seat anyOwner(Chance random) {
        return new Seat[] {FIRST, SECOND, null}[random.below(3)];
    }

    private static void change(World<Type> world, Chance random) {
        List<Entity<Type>> all = world.entities();
        int kind = all.isEmpty() ? 0 : random.below(9);
        Entity<Type> entity = all.isEmpty() ? null : random.pick(all);
        int sight = random.below(4) - 1;
        try {
            switch (kind) {
                case 0, 1 ->
                    world.spawn(new Type(random.below(4), sight), anyOwner(random), random.below(11), random.below(11));
                case 2 -> entity.set(HP, random.below(100));
                case 3 -> entity.become(new Type(entity.type().footprint(), sight));
                case 4 -> {
                    if (all.size() > 3) {
                        entity.remove();
                    }
                }
                default -> entity.moveTo(entity.x() + random.below(5) - 2, entity.y() + random.below(5) - 2);
            }
        } catch (IllegalArgumentException refused) {
            assertThat(refused).hasMessageStartingWith("there is no room");
        }
    }

    private static String shown(Sight<Type> sight, int x, int y) {
        if (!sight.sees(x, y) && !sight.knows(x, y) && sight.occupant(x, y) == null && sight.freshness(x, y) == 0) {
            return "fog";
        }
        String knowledge = !sight.knows(x, y) ? "unknown " : sight.sees(x, y) ? "sees " : "remembers ";
        return knowledge + describe(sight.occupant(x, y));
    }

    private static String describe(Sighting<Type> entity) {
        return entity == null
                ? "nothing"
                : entity.id() + " " + entity.owner() + " " + entity.type().id() + " " + entity.get(HP);
    }

    /** Keeps no journal and no counts: it measures from every entity to every cell. */
    private static final class NaiveSight {
        private record Memory(String occupant, int time) {}

        private final Seat seat;
        private final Set<Area> visible = new HashSet<>();
        private final Map<Area, Memory> memories = new HashMap<>();
        private int time;

        NaiveSight(Seat seat) {
            this.seat = seat;
        }

        void beginTurn() {
            visible.clear();
        }

        void look(World<Type> world) {
            time++;
            if (world.turn().mover() != seat) {
                visible.clear();
            }
            List<Entity<Type>> own = world.entities(seat, any -> true);
            for (Area cell : cells(world, 0)) {
                for (Entity<Type> watcher : own) {
                    if (watcher.area().distanceTo(cell) <= watcher.type().sight()) {
                        visible.add(cell);
                    }
                }
            }
            for (Area cell : visible) {
                Entity<Type> occupant = world.at(cell.x(), cell.y());
                memories.put(cell, new Memory(describe(occupant == null ? null : occupant.sighting()), time));
            }
        }

        void check(World<Type> world, String where) {
            Sight<Type> sight = world.sight(seat);
            List<String> actual = new ArrayList<>();
            List<String> expected = new ArrayList<>();
            Map<Integer, Set<Integer>> freshnessByTime = new TreeMap<>();
            for (Area cell : cells(world, 1)) {
                int x = (int) cell.x();
                int y = (int) cell.y();
                Memory memory = memories.get(cell);
                actual.add(shown(sight, x, y));
                expected.add(
                        memory == null ? "fog" : (visible.contains(cell) ? "sees " : "remembers ") + memory.occupant());
                freshnessByTime
                        .computeIfAbsent(memory == null ? 0 : memory.time(), unused -> new HashSet<>())
                        .add(sight.freshness(x, y));
            }
            assertThat(actual).as(where).isEqualTo(expected);
            assertThat(freshnessByTime.values().stream().flatMap(Set::stream).toList())
                    .as(where)
                    .hasSize(freshnessByTime.size())
                    .isSorted()
                    .doesNotHaveDuplicates();
        }

        private static List<Area> cells(World<Type> world, int margin) {
            List<Area> cells = new ArrayList<>();
            for (int y = -margin; y < world.height() + margin; y++) {
                for (int x = -margin; x < world.width() + margin; x++) {
                    cells.add(new Area(x, y, 1, 1));
                }
            }
            return cells;
        }
    }
}
