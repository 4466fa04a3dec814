package dev.cellwar.benchmarks;

/** Dice Thousand alone, played cautiously with a threshold of 50. A move is a roll. */
final class BareCubes extends BareGame {
    /** By the number of dice and their faces in base 6: sixteen times the points plus the dice to roll next; 0 is a bust. */
    private final short[][] results = new short[6][];

    BareCubes() {
        for (int dice = 1, ways = 6; dice <= 5; dice++, ways *= 6) {
            results[dice] = new short[ways];
            for (int roll = 0; roll < ways; roll++) {
                results[dice][roll] = result(dice, roll);
            }
        }
    }

    private static short result(int dice, int roll) {
        int[] counts = new int[7];
        for (int die = 0, rest = roll; die < dice; die++, rest /= 6) {
            counts[1 + rest % 6]++;
        }
        int points = 0;
        int idle = 0;
        boolean lone = false;
        for (int face = 1; face <= 6; face++) {
            int worth = worth(face, counts[face]);
            points += worth;
            idle += worth == 0 ? counts[face] : 0;
            lone |= worth == 0 && counts[face] == 1;
        }
        return (short) (points == 0 ? 0 : points << 4 | (lone ? idle : 5));
    }

    private static int worth(int face, int count) {
        return switch (count) {
            case 5 -> 1000;
            case 4 -> 100 + 10 * face;
            case 3 -> face == 1 ? 100 : 10 * face;
            default -> count * (face == 1 ? 10 : face == 5 ? 5 : 0);
        };
    }

    @Override
    int play() {
        int rolls = 0;
        int banked = 0;
        while (banked < 1000) {
            int gathered = 0;
            int dice = 5;
            int rollsLeft = 3;
            while (rollsLeft > 0) {
                short[] table = results[dice];
                int result = table[draw(table.length)];
                rolls++;
                if (result == 0) {
                    break;
                }
                gathered += result >> 4;
                dice = result & 15;
                rollsLeft = dice == 5 ? 3 : rollsLeft - 1;
                int wanted = banked >= 900 ? 1000 - banked : rollsLeft <= 1 ? 0 : dice <= 2 ? 25 : 50;
                if (gathered >= wanted) {
                    banked += gathered;
                    break;
                }
            }
        }
        return rolls;
    }
}
