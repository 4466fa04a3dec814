package dev.cellwar.benchmarks;

/** Random Durak, with each set of cards as 36 bits: nine ranks for each suit. */
final class BareDurak extends BareGame {
    private static final long ONE_SUIT = (1L << 9) - 1;
    private static final long ONE_RANK = 0x8040201L;

    private final int[] pack = new int[36];
    private int undealt;
    private long trumps;
    private long attacking;
    private long defending;

    @Override
    int play() {
        for (int card = 0; card < pack.length; card++) {
            int place = draw(card + 1);
            pack[card] = pack[place];
            pack[place] = card;
        }
        undealt = pack.length;
        trumps = suitOf(pack[0]);
        attacking = filled(0);
        defending = filled(0);
        if (Long.numberOfTrailingZeros(defending & trumps) < Long.numberOfTrailingZeros(attacking & trumps)) {
            swapSides();
        }
        int moves = 0;
        while (attacking != 0 && defending != 0) {
            moves += playBout();
        }
        return moves;
    }

    private int playBout() {
        int attacksLeft = Math.min(6, Long.bitCount(defending));
        long onTable = 0;
        long matching = 0;
        boolean taken = false;
        int moves = 1;
        for (long attack = pick(attacking, 0);
                attack != 0;
                attack = pick(--attacksLeft > 0 ? attacking & matching : 0, 1)) {
            int card = Long.numberOfTrailingZeros(attack);
            attacking &= ~attack;
            onTable |= attack;
            matching |= ONE_RANK << (card % 9);
            moves++;
            if (!taken) {
                long higher = suitOf(card) & -(attack << 1);
                long defence = pick(defending & ((attack & trumps) == 0 ? higher | trumps : higher), 1);
                taken = defence == 0;
                defending &= ~defence;
                onTable |= defence;
                matching |= taken ? 0 : ONE_RANK << (Long.numberOfTrailingZeros(defence) % 9);
                moves++;
            }
        }
        attacking = filled(attacking);
        defending = filled(taken ? defending | onTable : defending);
        if (!taken) {
            swapSides();
        }
        return moves;
    }

    /** Draws one of the cards, or with {@code passes} as 1 perhaps none. */
    private long pick(long cards, int passes) {
        for (int skipped = draw(Long.bitCount(cards) + passes); skipped > 0; skipped--) {
            cards &= cards - 1;
        }
        return Long.lowestOneBit(cards);
    }

    private long filled(long hand) {
        for (int wanted = Math.min(undealt, 6 - Long.bitCount(hand)); wanted > 0; wanted--) {
            hand |= 1L << pack[--undealt];
        }
        return hand;
    }

    private void swapSides() {
        long hand = attacking;
        attacking = defending;
        defending = hand;
    }

    private static long suitOf(int card) {
        return ONE_SUIT << (card / 9 * 9);
    }
}
