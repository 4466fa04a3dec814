package dev.cellwar.benchmarks.league.cellwar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.bots.Bots;
import dev.cellwar.lab.Entrant;
import org.junit.jupiter.api.Test;

class CellWarLeagueTest {
    @Test
    void strongHoldsARushThatOverrunsBasic() {
        var league = CellWarLeague.league();
        var rush = Entrant.of("rush", new Rush(5, 0)::bot);

        double basic =
                league.score(Bots.factory(league.rules(), "basic"), rush, 6, 1).value();
        double strong = league.score(Bots.factory(league.rules(), "strong"), rush, 10, 1)
                .value();

        assertThat(basic).isLessThan(0.2);
        assertThat(strong).isGreaterThan(0.7);
    }
}
