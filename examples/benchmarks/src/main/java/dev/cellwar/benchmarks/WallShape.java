package dev.cellwar.benchmarks;

import dev.cellwar.rules.tactics.Cell;

/** Ways to stand some number of towers between marchers and their goals. Each marcher has a goal of its own. */
enum WallShape {
    CLOSED_WALL,
    WALL_WITH_A_GAP,
    CLOSED_RING,
    MARCHERS_SHUT_IN,
    RING_WITH_A_GAP,
    CLOSED_NESTED_RINGS,
    NESTED_RINGS_WITH_GAPS,
    SPIRAL,
    COMB,
    LONG_LINE,
    DOTTED_LINE,
    DIAGONAL,
    DIAGONAL_AMONG_TOWERS,
    SPARSE_TOWERS,
    HUGE_MAP,
    DENSE_TOWERS,
    DENSE_TOWERS_ONE_GOAL,
    LARGE_MARCHERS,
    CRUMBLING_WALL;

    private static final long LONGEST_SIDE = 4_294_967_294L;

    WalledMap build(int towers) {
        return switch (this) {
            case CLOSED_WALL -> wallAmongTowers(towers, 0);
            case WALL_WITH_A_GAP -> wallAmongTowers(towers, 1);
            case CLOSED_RING -> ring(towers, false);
            case MARCHERS_SHUT_IN -> ring(towers, false).reversed();
            case RING_WITH_A_GAP -> ring(towers, true);
            case CLOSED_NESTED_RINGS -> nestedRings(towers, false);
            case NESTED_RINGS_WITH_GAPS -> nestedRings(towers, true);
            case SPIRAL -> spiral(towers);
            case COMB -> comb(towers);
            case LONG_LINE -> line(towers, 2, 0);
            case DOTTED_LINE -> line(towers, 3, 0);
            case DIAGONAL -> line(towers, 1, 2);
            case DIAGONAL_AMONG_TOWERS -> line(towers / 2, 1, 2).scatter(towers / 2);
            case SPARSE_TOWERS -> new WalledMap(towers, towers).scatter(towers);
            case HUGE_MAP -> hugeMap(towers);
            case DENSE_TOWERS -> square(100 * towers).scatter(towers);
            case DENSE_TOWERS_ONE_GOAL -> square(100 * towers).scatter(towers).to(0, 0, 1, 1);
            case LARGE_MARCHERS -> line(towers, 4, 0).marchersOfSide(8);
            case CRUMBLING_WALL -> crumblingWall(towers);
        };
    }

    /** Half of the towers stand from edge to edge, and the rest are scattered. */
    private static WalledMap wallAmongTowers(int towers, int missing) {
        return new WalledMap(4L * towers, towers)
                .line(2L * towers, 0, 0, 2, towers / 2 - missing)
                .scatter(towers / 2)
                .from(0, 0, 1, towers)
                .to(4L * towers - 1, 0, 1, towers);
    }

    /** The wall stands from edge to edge, and its upper half dies, some blocks in each of ten rounds. */
    private static WalledMap crumblingWall(int towers) {
        WalledMap map = new WalledMap(4L * towers, 2L * towers)
                .from(0, 0, towers, 2L * towers)
                .to(3L * towers, 0, towers, 2L * towers);
        for (int block = 0; block < towers; block++) {
            map.crumbling(new Cell(2L * towers, 2L * block), 1 + 20 * block / towers);
        }
        return map;
    }

    /** The gap is on the far side. */
    private static WalledMap ring(int towers, boolean gap) {
        long side = towers / 2;
        return new WalledMap(3 * side, 3 * side)
                .ring(side, towers / 4, gap ? towers / 4 + towers / 8 : -1)
                .from(0, 0, side, 3 * side)
                .to(side, side, side, side);
    }

    /** The gaps are on alternate sides. */
    private static WalledMap nestedRings(int towers, boolean gaps) {
        int rings = (int) Math.round(Math.sqrt(towers / 12.0));
        WalledMap map = new WalledMap(12L * rings + 14, 12L * rings + 14);
        for (int ring = 0; ring < rings; ring++) {
            int each = 6 * (rings - ring) + 2;
            map.ring(6L * ring + 4, each, gaps ? each * (1 + ring % 2 * 2) + each / 2 : -1);
        }
        return map.to(6L * rings + 4, 6L * rings + 4, 6, 6);
    }

    private static WalledMap spiral(int towers) {
        int arms = (int) Math.sqrt(towers / 0.75);
        WalledMap map = new WalledMap(3L * arms + 24, 3L * arms + 24);
        long x = 2 * ((3L * arms + 24) / 4);
        long y = x;
        for (int arm = 0, dx = 2, dy = 0; arm < arms; arm++) {
            int length = 3 * (1 + arm / 2);
            map.line(x, y, dx, dy, length);
            x += (long) dx * length;
            y += (long) dy * length;
            int turned = -dy;
            dy = dx;
            dx = turned;
        }
        return map;
    }

    /** Teeth of ten towers reach in from the top and the bottom edge in turn. */
    private static WalledMap comb(int towers) {
        WalledMap map = new WalledMap(towers, 24);
        for (int tooth = 0; tooth < towers / 10; tooth++) {
            map.line(10L * tooth + 4, tooth % 2 * 4L, 0, 2, 10);
        }
        return map;
    }

    /** A line with both ends free, which the marchers cross. */
    private static WalledMap line(int towers, int dx, int dy) {
        long side = (towers + 10L) * Math.max(dx, dy);
        return new WalledMap(side, side)
                .line(10, dy == 0 ? side / 2 : 10, dx, dy, towers)
                .from(side / 4, 0, side / 2, side / 2)
                .to(0, side / 2, side / 2, side / 2);
    }

    private static WalledMap hugeMap(int towers) {
        long middle = LONGEST_SIDE / 2;
        return new WalledMap(LONGEST_SIDE, LONGEST_SIDE)
                .ring(middle, towers / 8, towers / 8 + towers / 16)
                .scatter(towers / 2)
                .to(middle, middle, towers / 4, towers / 4);
    }

    private static WalledMap square(int cells) {
        return new WalledMap((long) Math.sqrt(cells), (long) Math.sqrt(cells));
    }
}
