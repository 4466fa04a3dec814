package dev.cellwar.rules.cellwar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.text.Ink;
import org.junit.jupiter.api.Test;

class SpectatorTest {
    @Test
    void aSpectatorSeesOnlyWhereEveryPlayerDoes() {
        CellWar rules = new CellWar(
                CellWarOptions.DEFAULT.withSize(6, 4).withUnits("1:infantry@1,1 2:infantry@2,1 2:infantry@5,3"));

        CellWarView watched = Match.start(rules, 1).spectate().orElseThrow();

        assertThat(rules.render(watched, Ink.PLAIN).replaceAll(" +", " ")).endsWith("""
                 0 ? . . ? ? ?
                 1 ? 1I 2I ? ? ?
                 2 ? . . ? ? ?
                 3 ? ? ? ? ? ?
                """);
    }

    @Test
    void aCellThatAHiddenUnitSeesDoesNotGiveItAway() {
        CellWar rules = new CellWar(CellWarOptions.DEFAULT.withUnits("1:infantry@1,1 2:fortification@4,1"));

        CellWarView watched = Match.start(rules, 1).spectate().orElseThrow();

        assertThat(watched.tiles()).allSatisfy(row -> assertThat(row).noneMatch(Tile::isVisible));
    }
}
