package dev.cellwar.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesOptions;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.Ship;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Trained agents depend on each game's numbers and layout, so they are pinned here. The laws check the rest. */
class EncodersTest {
    private static <M, V> List<Integer> legal(Encoder<M, V> encoder, Match<M, V> match) {
        byte[] mask = new byte[encoder.actions()];
        encoder.mask(match.observe(match.toAct()), ByteBuffer.wrap(mask));
        return IntStream.range(0, mask.length).filter(i -> mask[i] == 1).boxed().toList();
    }

    /** Returns where one run of the first seat's tensor, such as a plane, is not 0. */
    private static <M, V> List<Integer> marked(Encoder<M, V> encoder, Match<M, V> match, int run, int length) {
        float[] values = new float[encoder.size()];
        encoder.encode(match.observe(Seat.FIRST).view(), Seat.FIRST, FloatBuffer.wrap(values));
        return IntStream.range(0, length)
                .filter(i -> values[run * length + i] != 0)
                .boxed()
                .toList();
    }

    private static String sizes(RuleSet<?, ?, ?> rules) {
        return Encoder.of(rules).actions() + " " + Encoder.of(rules).shape();
    }

    @Test
    void sizes() {
        assertThat(sizes(new Durak())).isEqualTo("38 [336]");
        assertThat(sizes(new Cubes())).isEqualTo("120 [51]");
        assertThat(sizes(new SeaBattle())).isEqualTo("101 [11, 10, 10]");
        assertThat(sizes(new CellWar())).isEqualTo("901 [15, 10, 10]");
    }

    @Test
    void durakNumbersCardsInOrder() {
        var rules = new Durak(DurakOptions.DEFAULT.withDeck(Card.all()));
        var match = Match.start(rules, 1);
        var encoder = rules.encoder();

        assertThat(marked(encoder, match, 0, 36)).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(marked(encoder, match, 8, 36)).containsExactly(35);
        assertThat(legal(encoder, match)).containsExactly(0, 1, 2, 3, 4, 5);
        match.play(Seat.FIRST, encoder.move(match.reveal(), 2));
        assertThat(marked(encoder, match, 3, 36)).containsExactly(2);
        assertThat(encoder.move(match.reveal(), 36)).isEqualTo(DurakMove.TAKE);
    }

    @Test
    void diceHaveARollAndABankForEachHold() {
        var rules = new Cubes(CubesOptions.players(2).withTurn(Seat.FIRST, 0, 3, Dice.of(1, 2, 3, 3, 6)));
        var match = Match.start(rules, 1);
        var encoder = rules.encoder();

        assertThat(marked(encoder, match, 0, 40)).containsExactly(1, 7, 14, 18, 24, 31, 39);
        assertThat(legal(encoder, match))
                .map(action -> encoder.move(match.reveal(), action))
                .containsExactly(Dice.of(1).thenRoll(), Dice.of(1).thenBank());
        assertThat(legal(encoder, match).get(0)).isEven();
    }

    @Test
    void aCellWarActionIsACellAndADirection() {
        var rules = new CellWar(CellWarOptions.DEFAULT.withSize(6, 5).withUnits("1:infantry@0,1 2:infantry@5,4"));
        var match = Match.start(rules, 1);
        var encoder = rules.encoder();
        var view = match.observe(Seat.FIRST).view();

        assertThat(legal(encoder, match)).containsExactly(55, 56, 58, 59, 61, 62);
        assertThat(encoder.move(view, 59)).isEqualTo(view.myUnits().get(0).towards(Direction.EAST));
        assertThat(encoder.action(view, CellWarMove.END_TURN)).isEqualTo(270);
        assertThat(marked(encoder, match, 10, 30)).containsExactly(6);
        assertThat(marked(encoder, match, 11, 30)).as("the enemy, in the fog").isEmpty();
    }

    @Test
    void seaBattlePlacesAtRandomUnlessAskedShipByShip() {
        var rules = new SeaBattle(SeaBattleOptions.DEFAULT.withSize(6, 5).withFleet(3, 1));
        var match = Match.start(rules, 1);
        var view = match.observe(Seat.FIRST).view();
        var second = Encoder.of(rules, "ship_by_ship").after(view, 60 + 1).orElseThrow();

        assertThat(legal(rules.encoder(), match)).containsExactly(30);
        assertThat(rules.encoder().move(view, 30)).isEqualTo(new SeaBattleMove.AutoPlace());
        assertThat(marked(second, match, 4, 30)).containsExactly(1, 7, 13);
        assertThat(legal(second, match)).hasSize(18).contains(30 + 3).doesNotContain(30 + 2);
        assertThat(second.after(view, 30 + 3)).isEmpty();
        assertThat(second.move(view, 30 + 3)).isEqualTo(SeaBattleMove.place(Ship.down("B1", 3), Ship.across("D1", 1)));
    }

    @Test
    void aLearnerCannotPlaceItselfIntoACornerOnACrowdedBoard() {
        var rules = new SeaBattle(SeaBattleOptions.DEFAULT.withSize(5, 5).withFleet(3, 3, 3, 1, 1, 1));
        for (int seed = 0; seed < 20; seed++) {
            var match = Match.start(rules, seed);
            var view = match.observe(Seat.FIRST).view();
            var encoder = Encoder.of(rules, "ship_by_ship");
            Chance random = Chance.seeded(seed);
            for (int ship = 1; ship < 6; ship++) {
                encoder =
                        encoder.after(view, random.pick(legal(encoder, match))).orElseThrow();
            }

            assertThat(match.check(Seat.FIRST, encoder.move(view, random.pick(legal(encoder, match)))))
                    .isEmpty();
        }
    }
}
