package dev.cellwar.rules.cubes;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.rules.cubes.odds.RollOdds;
import java.util.List;
import java.util.stream.IntStream;

/** Matches with given rolls, each written as its faces: {@code "11523"}. */
public final class Games {
    private Games() {}

    public static Dice dice(String faces) {
        return Dice.of(faces(faces));
    }

    public static Match<CubesMove, CubesView> alone(int total, String... rolls) {
        return Match.start(new Cubes(CubesOptions.players(1).withTotals(total)), rolling(rolls));
    }

    public static ChanceSource rolling(String... rolls) {
        return (index, bound) -> {
            if (Math.pow(6, rolls[index].length()) != bound) {
                throw new AssertionError("the rules did not roll as many dice as " + rolls[index]);
            }
            return Dice.drawOf(faces(rolls[index]));
        };
    }

    public static void roll(Match<CubesMove, CubesView> match, String hold) {
        match.play(match.toAct(), dice(hold).thenRoll());
    }

    public static void bank(Match<CubesMove, CubesView> match, String hold) {
        match.play(match.toAct(), dice(hold).thenBank());
    }

    static List<Dice> everyRoll() {
        return IntStream.rangeClosed(1, 5)
                .boxed()
                .flatMap(dice -> RollOdds.of(dice).stream())
                .map(RollOdds::roll)
                .toList();
    }

    private static int[] faces(String faces) {
        return faces.chars().map(face -> face - '0').toArray();
    }
}
