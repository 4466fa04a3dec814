package dev.cellwar.core.secrets;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.core.Seat.THIRD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PileTest {
    private final Table table = new Table(1);

    private Pile<String> hand(String things) {
        return Pile.<String>hand("hand", Seats.of(FIRST))
                .holding(List.of(things.split(" ", -1)))
                .shuffled(table);
    }

    private static String seenBy(Seat seat, Pile<?>... piles) {
        return Knowledge.view(List.of(piles), seat).toString();
    }

    @Test
    void aSeatKnowsWhatItHasSeenUntilAShuffle() {
        var hand = hand("a b c").shownAt(1, Seats.of(SECOND), table);
        var played = hand.move("c", Pile.row("trick", Seats.ALL), table);

        assertThat(seenBy(FIRST, played.from(), played.to())).isEqualTo("[a b, c]");
        assertThat(seenBy(SECOND, played.from(), played.to())).isEqualTo("[b ?, c]");
        assertThat(seenBy(THIRD, played.from(), played.to())).isEqualTo("[? ?, c]");
        assertThat(seenBy(SECOND, played.from().shuffled(table), played.to())).isEqualTo("[? ?, c]");
    }

    @Test
    void aSeatLosesTrackWhenSomethingLeavesAHandUnseen() {
        var hand = hand("a b c").shownAt(1, Seats.of(SECOND), table);

        for (String thing : hand.things()) {
            var put = hand.move(thing, Pile.row("stash", Seats.of(FIRST)), table);

            assertThat(seenBy(SECOND, put.from(), put.to())).isEqualTo("[? ?, ?]");
        }
    }

    @Test
    void playingOneOfAPairDoesNotShowThatThereWasAnother() {
        for (int index = 0; index < 2; index++) {
            var played = hand("a a b")
                    .shownAt(0, Seats.of(SECOND), table)
                    .moveAt(index, Pile.row("trick", Seats.ALL), table);

            assertThat(seenBy(SECOND, played.from(), played.to())).isEqualTo("[? ?, a]");
        }
    }

    @Test
    void anUnknownThingCannotBeReadAndIsNullInJson() {
        Pile<String> seen = Knowledge.view(hand("a b").shownAt(1, Seats.ALL, table), SECOND);
        var die = Knowledge.view(Hidden.of("die", List.of(1, 2), 2, Seats.of(FIRST), table), SECOND);

        assertThat(seen.known()).containsExactly("b");
        assertThatThrownBy(seen::things).hasMessage("this view does not know thing 1 of hand");
        assertThatThrownBy(die::get).hasMessage("this view does not know die");
        assertThat(Json.tree(seen)).hasToString("{\"things\":[\"b\",null],\"hints\":{}}");
        assertThat(Json.tree(die)).hasToString("{\"value\":null,\"possible\":[1,2]}");
    }

    @Test
    void everybodyHearsWhatMovedAndOnlyThoseWhoSeeItHearWhich() {
        var deck = Pile.deck(List.of("a", "a"), table);
        deck.deal(1, Pile.hand("hand", Seats.of(FIRST)), table).from().deal(1, Pile.row("board", Seats.ALL), table);

        assertThat(table.heardBy(FIRST))
                .map(Record::toString)
                .containsExactly(
                        "Shuffled: deck.",
                        "From deck to hand: 1 face down.",
                        "Seen in hand: a.",
                        "From deck to board: a.");
        assertThat(table.heardBy(SECOND)).hasSize(3).noneMatch(fact -> fact instanceof PileEvent.Shown);
    }

    @Test
    void aSpectatorSeesOnlyWhatIsFaceUp() {
        var hand = hand("a b c").shownAt(0, Seats.of(SECOND), table).shownAt(2, Seats.ALL, table);

        assertThat(Knowledge.view(hand, null)).hasToString("c ? ?");
    }

    @Test
    void secretsAreFoundAtAnyDepthOrElseRefused() {
        record Nest(Map<String, List<Optional<Pile<String>>>> piles) {}

        assertThat(Knowledge.view(new Nest(Map.of("x", List.of(Optional.of(hand("a b"))))), SECOND))
                .hasToString("Nest[piles={x=[Optional[? ?]]}]");
        assertThatThrownBy(() -> Knowledge.view(Set.of(hand("a b")), SECOND)).hasMessageContaining("holds a pile");
    }

    @Test
    void aSecretInAPlainClassIsRefusedRatherThanShown() {
        class Player {
            final List<Object> belongings = new ArrayList<>(List.of(this));
        }
        Player player = new Player();

        assertThat(Knowledge.view(player, SECOND)).isSameAs(player);
        player.belongings.add(hand("a b"));
        assertThatThrownBy(() -> Knowledge.view(player, SECOND)).hasMessageContaining("Player holds a pile");
        assertThatThrownBy(() -> Knowledge.view(Map.entry(FIRST, hand("a b")), SECOND))
                .hasMessageContaining("holds a pile");
    }

    @Test
    void aViewDoesNotSayWhichTeamWasShownAValue() {
        var vote = Hidden.of("vote", List.of(1, 2), 2, Seats.of(FIRST), table);

        assertThat(Knowledge.view(vote.shown(Seats.of(SECOND), table), THIRD)).isEqualTo(Knowledge.view(vote, THIRD));
    }

    @Test
    void aThingThatIsLostOrCopiedIsNamed() {
        var hand = hand("a b");
        var played = hand.move("a", Pile.row("trick", Seats.ALL), table);

        assertThatThrownBy(() -> seenBy(FIRST, played.from())).hasMessageContaining("1 of a, but the state has 0");
        assertThatThrownBy(() -> seenBy(FIRST, hand, played.to())).hasMessageContaining("1 of a, but the state has 2");
    }

    @Test
    void misuseNamesThePile() {
        var trick = Pile.<String>row("trick", Seats.ALL);

        assertThatThrownBy(() -> hand("a b").move("z", trick, table)).hasMessage("the pile hand does not hold z");
        assertThatThrownBy(() -> hand("a b").deal(1, trick, table)).hasMessageContaining("a hand has no top");
        assertThatThrownBy(() -> hand("a b").hinted("a"::equals))
                .hasMessageContaining("all its hidden things or of none");
        assertThatThrownBy(() -> hand("a b").move("a", trick.holding(List.of("x")), table))
                .hasMessageContaining("cannot mix");
    }
}
