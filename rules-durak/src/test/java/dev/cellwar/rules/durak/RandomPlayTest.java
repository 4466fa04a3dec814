package dev.cellwar.rules.durak;

import static dev.cellwar.rules.durak.Deals.playAtRandom;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomPlayTest {
    private static Durak rules(int seed) {
        return new Durak(DurakOptions.DEFAULT.withThrowInAfterTake(seed % 2 == 0));
    }

    private static List<Card> onTable(DurakView view) {
        return view.table().stream()
                .flatMap(pair -> Stream.concat(Stream.of(pair.attack()), pair.defence().stream()))
                .toList();
    }

    @Test
    void eachOfThe36CardsIsAlwaysInExactlyOnePlace() {
        for (int seed = 0; seed < 100; seed++) {
            // Discards are taken from the events, since a view works them out as whatever is missing.
            List<Card> discarded = new ArrayList<>();
            var match = Match.start(rules(seed), ChanceSource.seeded(seed), event -> {
                if (event.fact() instanceof DurakEvent.Discarded fact) {
                    discarded.addAll(fact.cards());
                }
            });
            Runnable count = () -> {
                DurakView all = match.reveal();
                DurakView.Revealed secrets = all.revealed().orElseThrow();
                assertThat(Stream.of(all.hand(), secrets.opponentHand(), secrets.deck(), onTable(all), discarded)
                                .flatMap(List::stream)
                                .sorted()
                                .toList())
                        .isEqualTo(Card.all());
                assertThat(all.discards()).isEqualTo(discarded.stream().sorted().toList());
            };
            playAtRandom(match, seed, seat -> count.run());
            count.run();
        }
    }

    @Test
    void thePlayableCardsAreThoseThatTheRulesInWordsAllow() {
        for (int seed = 0; seed < 100; seed++) {
            var match = Match.start(rules(seed), seed);
            playAtRandom(match, seed, seat -> {
                DurakView view = view(match, seat);
                assertThat(view.playable())
                        .isEqualTo(view.hand().stream()
                                .filter(card -> mayPut(card, view))
                                .toList());
                assertThat(view(match, seat.other()).playable()).isEmpty();
            });
        }
    }

    private static boolean mayPut(Card card, DurakView view) {
        List<DurakView.Pair> table = view.table();
        if (view.seat() == view.defender()) {
            Card attack = table.get(table.size() - 1).attack();
            return card.suit() == attack.suit()
                    ? card.rank() > attack.rank()
                    : card.suit() == view.trump().suit();
        }
        long defenderHeld = view.opponentHandSize()
                + table.stream().filter(pair -> pair.defence().isPresent()).count();
        return table.isEmpty()
                || (table.size() < Math.min(6, defenderHeld)
                        && onTable(view).stream().anyMatch(other -> other.rank() == card.rank()));
    }

    @Test
    void samplingIsPickingFromTheList() {
        for (int seed = 0; seed < 20; seed++) {
            var match = Match.start(rules(seed), seed);
            Chance one = Chance.seeded(seed);
            Chance other = Chance.seeded(seed);
            playAtRandom(
                    match,
                    seed,
                    seat -> assertThat(match.observe(seat).sample(one))
                            .isEqualTo(other.pick(match.observe(seat).moves())));
        }
    }

    @Test
    void aDealAveragesAbout109Moves() {
        int deals = 10_000;
        long moves = 0;
        for (int seed = 0; seed < deals; seed++) {
            var match = Match.start(new Durak(), seed);
            Bots.playOut(match, List.of(Bots.random(Chance.derive(seed, 1)), Bots.random(Chance.derive(seed, 2))));
            moves += match.reveal().movesMade();
        }

        assertThat((double) moves / deals).isBetween(108.0, 109.5);
    }
}
