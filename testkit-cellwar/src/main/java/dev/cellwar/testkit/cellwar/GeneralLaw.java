package dev.cellwar.testkit.cellwar;

import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import java.util.Optional;

/** One of the laws of every rule set, which shrinks its own list of moves. */
record GeneralLaw(Law law, CellWar rules) implements UnitLaw {
    private static final int LONGEST_GAME = 40;

    @Override
    public String name() {
        return law.toString();
    }

    @Override
    public Optional<Failure> run(SetUp setUp, long seed, int mostMoves) {
        CellWar game = rules.with(setUp.options(0));
        // Discreet objects if nothing was ever secret, as on a small map where all is seen. A plain match has secrets.
        Laws laws = law == Law.DISCREET
                ? Laws.of(game, rules.with(CellWarOptions.DEFAULT.withMaxRounds(1)))
                        .games(2)
                : Laws.of(game).games(1);
        try {
            laws.longestGame(LONGEST_GAME).seed(seed).check(law);
            return Optional.empty();
        } catch (LawViolation violation) {
            return Optional.of(new Failure(String.valueOf(violation.getMessage()), LONGEST_GAME, violation.getCause()));
        }
    }

    @Override
    public int retries() {
        return 0;
    }
}
