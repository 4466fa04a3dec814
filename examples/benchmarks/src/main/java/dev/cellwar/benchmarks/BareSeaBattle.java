package dev.cellwar.benchmarks;

import java.util.Arrays;

/** Random Sea battle: each fleet is placed ship by ship, and a move is a shot. */
final class BareSeaBattle extends BareGame {
    private static final int STRIDE = 12;
    private static final int[] LENGTHS = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1};

    private final boolean[][] decks = new boolean[2][STRIDE * STRIDE];
    private final boolean[] barred = new boolean[STRIDE * STRIDE];
    private final byte[][] targets = new byte[2][100];

    @Override
    int play() {
        for (int side = 0; side < 2; side++) {
            launch(decks[side]);
            for (int cell = 0; cell < 100; cell++) {
                targets[side][cell] = (byte) cell;
            }
        }
        int[] unshot = {100, 100};
        int[] unhit = {20, 20};
        int side = 0;
        while (unhit[side] > 0) {
            byte[] cells = targets[side];
            int index = draw(unshot[side]--);
            int cell = cells[index];
            cells[index] = cells[unshot[side]];
            if (decks[side][(cell / 10 + 1) * STRIDE + cell % 10 + 1]) {
                unhit[side]--;
            } else {
                side ^= 1;
            }
        }
        return 200 - unshot[0] - unshot[1];
    }

    private void launch(boolean[] deck) {
        Arrays.fill(deck, false);
        Arrays.fill(barred, false);
        for (int ship = 0; ship < LENGTHS.length; ) {
            int length = LENGTHS[ship];
            int along = draw(2) == 0 ? 1 : STRIDE;
            int across = STRIDE + 1 - along;
            int stern = (1 + draw(11 - length)) * along + (1 + draw(10)) * across;
            boolean clash = false;
            for (int i = 0; i < length; i++) {
                clash |= barred[stern + i * along];
            }
            if (!clash) {
                for (int i = -1; i <= length; i++) {
                    int cell = stern + i * along;
                    deck[cell] |= i >= 0 && i < length;
                    barred[cell - across] = true;
                    barred[cell] = true;
                    barred[cell + across] = true;
                }
                ship++;
            }
        }
    }
}
