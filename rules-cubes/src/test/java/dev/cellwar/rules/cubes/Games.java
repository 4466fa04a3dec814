package dev.cellwar.rules.cubes;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import java.util.List;
import java.util.stream.IntStream;

/** Matches with given rolls, each written as its faces: {@code "11523"}. */
final class Games {
    private Games() {}

    static Dice dice(String faces) {
        return Dice.of(faces(faces));
    }

    static Match<CubesMove, CubesView> alone(int total, String... rolls) {
        return Match.start(new Cubes(CubesOptions.players(1).withTotals(total)), rolling(rolls));
    }

    static ChanceSource rolling(String... rolls) {
        return (index, bound) -> {
            if (Math.pow(6, rolls[index].length()) != bound) {
                throw new AssertionError("the rules did not roll as many dice as " + rolls[index]);
            }
            return Dice.drawOf(faces(rolls[index]));
        };
    }

    static void roll(Match<CubesMove, CubesView> match, String hold) {
        match.play(match.toAct(), dice(hold).thenRoll());
    }

    static void bank(Match<CubesMove, CubesView> match, String hold) {
        match.play(match.toAct(), dice(hold).thenBank());
    }

    static List<Dice> everyRoll() {
        return IntStream.rangeClosed(1, 5)
                .boxed()
                .flatMap(dice -> Rolls.odds(dice).stream())
                .map(Rolls.Odds::roll)
                .toList();
    }

    private static int[] faces(String faces) {
        return faces.chars().map(face -> face - '0').toArray();
    }
}
