package dev.cellwar.benchmarks;

import java.util.Arrays;

/** Random CellWar for two on 10 by 10 cells, for up to 200 rounds. */
final class BareCellWar extends BareGame {
    private static final int STRIDE = 12;
    private static final int[] NEIGHBOURS = {1, STRIDE + 1, STRIDE, STRIDE - 1, -1, -STRIDE - 1, -STRIDE, 1 - STRIDE};
    private static final byte EDGE = 3;
    /** A unit's stage: 0 is Infantry, 1 to 3 a Fortification. */
    private static final byte FACTORY = 4;

    private final byte[] emptyMap = new byte[STRIDE * STRIDE];
    private final byte[] sideAt = new byte[STRIDE * STRIDE];
    private final byte[] stageAt = new byte[STRIDE * STRIDE];
    private final int[] indexAt = new int[STRIDE * STRIDE];
    private final int[][] armies = new int[3][100];
    private final int[] strength = new int[3];
    private final int[] troops = new int[100];
    private final int[] works = new int[100];
    private final int[] choices = new int[9];

    BareCellWar() {
        Arrays.fill(emptyMap, EDGE);
        for (int row = 1; row <= 10; row++) {
            Arrays.fill(emptyMap, row * STRIDE + 1, row * STRIDE + 11, (byte) 0);
        }
    }

    @Override
    int play() {
        System.arraycopy(emptyMap, 0, sideAt, 0, sideAt.length);
        Arrays.fill(strength, 0);
        enlist(1, 2 * STRIDE + 2);
        enlist(2, 9 * STRIDE + 9);
        int moves = 0;
        for (int turn = 0; turn < 400 && strength[1] > 0 && strength[2] > 0; turn++) {
            moves += playTurn(1 + (turn & 1));
        }
        return moves;
    }

    private int playTurn(int side) {
        int troopCount = 0;
        int workCount = 0;
        for (int i = 0; i < strength[side]; i++) {
            int cell = armies[side][i];
            if (stageAt[cell] == FACTORY) {
                works[workCount++] = cell;
            } else {
                troops[troopCount++] = cell;
            }
        }
        for (int i = 0; i < troopCount; i++) {
            act(side, troops[i]);
            if (strength[1] == 0 || strength[2] == 0) {
                return i + 1;
            }
        }
        return troopCount + produce(side, workCount) + 1;
    }

    private void act(int side, int cell) {
        int count = 0;
        for (int offset : NEIGHBOURS) {
            int holder = sideAt[cell + offset];
            if (holder != side && holder != EDGE) {
                choices[count++] = cell + offset;
            }
        }
        int choice = draw(count + 1);
        if (choice == count) {
            stageAt[cell]++;
            return;
        }
        int target = choices[choice];
        strikeOff(cell);
        if (sideAt[target] != 0) {
            if (stageAt[target] % FACTORY != 0) {
                stageAt[target] = 0;
                return;
            }
            strikeOff(target);
        }
        enlist(side, target);
    }

    private int produce(int side, int workCount) {
        int made = 0;
        for (int i = 0; i < workCount; i++) {
            int room = room(works[i]);
            if (room > 0) {
                enlist(side, choices[draw(room)]);
                made++;
            }
        }
        int blocked = 0;
        for (int i = 0; i < strength[side]; i++) {
            int cell = armies[side][i];
            if (stageAt[cell] == FACTORY && room(cell) == 0) {
                works[blocked++] = cell;
            }
        }
        for (int i = 0; i < blocked; i++) {
            strikeOff(works[i]);
        }
        return made;
    }

    private int room(int cell) {
        int count = 0;
        for (int offset : NEIGHBOURS) {
            if (sideAt[cell + offset] == 0) {
                choices[count++] = cell + offset;
            }
        }
        return count;
    }

    private void enlist(int side, int cell) {
        sideAt[cell] = (byte) side;
        stageAt[cell] = 0;
        indexAt[cell] = strength[side];
        armies[side][strength[side]++] = cell;
    }

    private void strikeOff(int cell) {
        int[] army = armies[sideAt[cell]];
        int filler = army[--strength[sideAt[cell]]];
        army[indexAt[cell]] = filler;
        indexAt[filler] = indexAt[cell];
        sideAt[cell] = 0;
    }
}
