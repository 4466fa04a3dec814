package dev.cellwar.rules.durak;

import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;

class DurakLawsTest extends LawsTest {
    DurakLawsTest() {
        super(Laws.of(
                        new Durak(),
                        new Durak(DurakOptions.DEFAULT.withThrowInAfterTake(false)),
                        new Durak(DurakOptions.DEFAULT.withFirstBoutLimit(1).withDeck(Card.all())),
                        new Durak(DurakOptions.DEFAULT.withSeries(2).withFirstBoutLimit(5)),
                        new Durak(DurakOptions.DEFAULT
                                .withSeries(2)
                                .withWinnerLeads(true)
                                .withPosition(Deals.position("7C 7D 9S", "8C 6D 10H", "9C 6S 8H"))))
                .games(15));
    }
}
