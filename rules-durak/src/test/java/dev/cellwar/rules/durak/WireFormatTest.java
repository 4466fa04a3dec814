package dev.cellwar.rules.durak;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.D;
import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.position;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WireFormatTest {
    @Test
    void movesAreNamedPutTakeAndEndturn() {
        assertThat(Json.tree(List.of(DurakMove.put("9H"), DurakMove.TAKE, DurakMove.ENDTURN)))
                .isEqualTo(Json.parse("""
                        [{"type": "put", "card": "9H"}, {"type": "take"}, {"type": "endturn"}]"""));
    }

    @Test
    void aViewHoldsWhatTheSeatKnows() {
        List<Card> rest = new ArrayList<>(Card.all());
        rest.removeAll(Card.parseAll("6C 7S 8D 9C 8S 9D 14H 6D 6H"));
        rest.add(Card.parse("6H"));
        var match = play(Deals.start("7S 8D 9C", "6C 8S 9D 14H", Cards.names(rest)), "7S 8S 8D");

        assertThat(Json.tree(Deals.view(match, D))).isEqualTo(Json.parse("""
                {"seat": 2, "hand": ["6C", "9D", "14H"], "playable": ["9D", "14H"], "exposed": [],
                 "opponent_hand_size": 1, "opponent_known": [],
                 "table": [{"attack": "7S", "defence": "8S"}, {"attack": "8D", "defence": null}],
                 "trump": "6H", "deck_size": 28, "discards": ["6D"], "attacker": 1, "phase": "defending",
                 "attack_limit": 4, "bouts_finished": 0, "moves_made": 3,
                 "score": {"deals": 1, "wins": [0, 0], "draws": 0}, "revealed": null}"""));
    }

    @Test
    void eventsTellTheDealAndOnlyReceivedCardsArePrivate() {
        List<Object> told = new ArrayList<>();
        Durak rules = new Durak(DurakOptions.DEFAULT.withPosition(position("7C", "8C 9D", "6H")));
        var match = Match.start(rules, ChanceSource.scripted(), event -> {
            told.add(event.fact());
            assertThat(event.audience())
                    .isEqualTo(event.fact() instanceof DurakEvent.Received fact ? Seats.of(fact.seat()) : Seats.ALL);
        });

        play(match, "7C 8C endturn 9D take endturn");

        assertThat(Json.tree(told)).isEqualTo(Json.parse("""
                [{"type": "dealt", "deal": 1, "trump": "6H", "attacker": 1},
                 {"type": "received", "seat": 1, "cards": ["7C"]},
                 {"type": "received", "seat": 2, "cards": ["8C", "9D"]},
                 {"type": "attacked", "seat": 1, "card": "7C"},
                 {"type": "defended", "seat": 2, "attack": "7C", "card": "8C"},
                 {"type": "discarded", "cards": ["7C", "8C"]},
                 {"type": "drew", "seat": 1, "count": 1},
                 {"type": "received", "seat": 1, "cards": ["6H"]},
                 {"type": "attacked", "seat": 2, "card": "9D"},
                 {"type": "took", "seat": 1},
                 {"type": "picked_up", "seat": 1, "cards": ["9D"]},
                 {"type": "deal_ended", "winner": 2, "score": {"deals": 1, "wins": [0, 1], "draws": 0}}]"""));
        assertThat(Deals.view(match, A).phase()).isEqualTo(Phase.OVER);
    }
}
