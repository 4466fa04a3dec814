package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Area;
import java.util.ArrayList;
import java.util.List;

/** Kinds of obstacles, drawn at random on a square map. */
enum Layout {
    SPARSE,
    DENSE,
    MIXED_SIZES,
    LATTICE,
    WALLS,
    WALLS_AMONG_TOWERS,
    DOTTED_LINES,
    RINGS,
    COMB,
    MAZE;

    List<Area> draw(int side, Chance random) {
        List<Area> blocks = new ArrayList<>();
        switch (this) {
            case SPARSE -> scatter(blocks, side, side * side / 120, 2, 2, random);
            case DENSE -> scatter(blocks, side, random.below(1 + side * side / 4), 2, 2, random);
            case MIXED_SIZES -> scatter(blocks, side, random.below(1 + side * side / 40), 1, 8, random);
            case LATTICE -> lattice(blocks, side, 3 + random.below(4), random);
            case WALLS -> lines(blocks, side, 2, random);
            case WALLS_AMONG_TOWERS -> {
                lines(blocks, side, 2, random);
                scatter(blocks, side, side * side / 150, 1, 2, random);
            }
            case DOTTED_LINES -> lines(blocks, side, 3 + random.below(2), random);
            case RINGS -> rings(blocks, side, random);
            case COMB -> comb(blocks, side, random);
            case MAZE -> maze(blocks, side, random);
        }
        blocks.removeIf(block -> Math.min(block.x(), block.y()) < 0
                || Math.max(block.x() + block.width(), block.y() + block.height()) > side);
        return random.below(2) == 0
                ? blocks
                : blocks.stream()
                        .map(block -> new Area(block.y(), block.x(), block.height(), block.width()))
                        .toList();
    }

    private static void scatter(List<Area> blocks, int side, int count, int least, int most, Chance random) {
        for (int i = 0; i < count; i++) {
            int size = least + random.below(most - least + 1);
            blocks.add(new Area(random.below(side), random.below(side), size, size));
        }
    }

    private static void lattice(List<Area> blocks, int side, int pitch, Chance random) {
        int shift = random.below(3);
        for (int y = 0; y < side; y += pitch) {
            for (int x = y / pitch * shift % pitch; x < side; x += pitch) {
                blocks.add(new Area(x + (random.below(20) == 0 ? 1 : 0), y, 2, 2));
            }
        }
    }

    /** Lines at any slant, some of which run into the map's edge. */
    private static void lines(List<Area> blocks, int side, int pitch, Chance random) {
        for (int line = random.below(6); line >= 0; line--) {
            int x = random.below(side);
            int y = random.below(side);
            int slant = random.pick(List.of(0, 0, 1, -1, 2, -2));
            boolean upright = random.below(2) == 0;
            for (int i = -random.below(side / 2), last = random.below(side / 2); i <= last; i++) {
                blocks.add(
                        upright
                                ? new Area(x + i * slant, y + i * pitch, 2, 2)
                                : new Area(x + i * pitch, y + i * slant, 2, 2));
            }
        }
    }

    private static void rings(List<Area> blocks, int side, Chance random) {
        for (int near = random.below(3); side - 2 * near > 6; near += 3 + random.below(4)) {
            int far = side - 2 - near;
            List<Area> ring = new ArrayList<>();
            for (int along = near; along < far + 2; along += 2) {
                int at = Math.min(along, far);
                ring.addAll(List.of(
                        new Area(at, near, 2, 2),
                        new Area(at, far, 2, 2),
                        new Area(near, at, 2, 2),
                        new Area(far, at, 2, 2)));
            }
            for (int gaps = random.pick(List.of(0, 1, 1, 1, 1, 2, 3)); gaps > 0; gaps--) {
                ring.remove(random.below(ring.size()));
            }
            blocks.addAll(ring);
        }
    }

    private static void comb(List<Area> blocks, int side, Chance random) {
        for (int x = 1; x < side; x += 2 + random.below(4)) {
            int length = 1 + random.below(side - 1);
            blocks.add(new Area(x, random.pick(List.of(0, side - length)), 1, length));
        }
    }

    private static void maze(List<Area> blocks, int side, Chance random) {
        int pitch = 2 + random.below(4);
        int missing = random.pick(List.of(3, 10, 1000));
        for (int y = 0; y < side; y += pitch) {
            for (int x = 0; x < side; x += pitch) {
                if (random.below(missing) > 0) {
                    blocks.add(random.below(2) == 0 ? new Area(x, y, pitch + 1, 1) : new Area(x, y, 1, pitch + 1));
                }
            }
        }
    }
}
