package dev.cellwar.rules.cubes;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.core.Seat.THIRD;
import static dev.cellwar.rules.cubes.Games.alone;
import static dev.cellwar.rules.cubes.Games.bank;
import static dev.cellwar.rules.cubes.Games.dice;
import static dev.cellwar.rules.cubes.Games.roll;
import static dev.cellwar.rules.cubes.Games.rolling;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CubesTest {
    @Test
    void heldDiceAreSetAsideAndNeverCombineWithLaterOnes() {
        var match = alone(0, "11234", "136", "12346");

        roll(match, "11");
        assertThat(match.reveal().turn()).isEqualTo(new Turn(0, 20, 3, 2));
        bank(match, "1");

        assertThat(match.reveal().turn()).isEqualTo(Turn.start(30));
    }

    @Test
    void aBustLosesTheTurnsPointsAndCountsAsATurn() {
        var match = alone(100, "11234", "336", "22346", "12346");

        roll(match, "11");

        CubesView view = match.reveal();
        assertThat(view.turn()).isEqualTo(Turn.start(100));
        assertThat(List.of(view.turns(), view.rolls(), view.fouls(), view.strikes()))
                .containsExactly(3, 4, 2, 0);
    }

    @Test
    void aStrikeResetsDiceAndRollsEvenWithASmallerHold() {
        var match = alone(0, "12346", "1522", "12346");

        roll(match, "1");
        roll(match, "5");

        assertThat(match.reveal().turn()).isEqualTo(new Turn(0, 15, 5, 3));
        assertThat(match.reveal().strikes()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"0,30", "895,925", "900,900", "970,970"})
    void whenTheRollsRunOutPointsAreBankedByForceButLostOnTheBarrel(int before, int after) {
        var match = alone(before, "12346", "1234", "123", "12346");

        roll(match, "1");
        roll(match, "1");
        roll(match, "1");

        assertThat(match.reveal().turn()).isEqualTo(Turn.start(after));
    }

    @Test
    void onTheBarrelOnlyAWinningBankIsAllowed() {
        var match = alone(985, "15234");

        assertThat(match.observe(FIRST).moves())
                .containsExactly(
                        dice("5").thenRoll(),
                        dice("1").thenRoll(),
                        dice("15").thenRoll(),
                        dice("15").thenBank());
        assertThat(match.check(FIRST, dice("1").thenBank()))
                .contains(new Refusal("OnBarrel", "on the barrel you may bank only to win, which takes 5 more"));
    }

    @Test
    void sampledMovesAreTheLegalOnesEvenly() {
        var observation = alone(985, "15234").observe(FIRST);
        Chance random = Chance.seeded(1);

        List<CubesMove> sampled =
                Stream.generate(() -> observation.sample(random)).limit(4000).toList();

        assertThat(Set.copyOf(sampled)).containsExactlyInAnyOrderElementsOf(observation.moves());
        for (CubesMove move : observation.moves()) {
            assertThat(Collections.frequency(sampled, move)).isBetween(900, 1100);
        }
    }

    @Test
    void theBarrelCanBeJumpedAndTheOvershootStays() {
        var match = alone(895, "44444");

        bank(match, "44444");

        assertThat(match.outcome()).contains(Outcome.win(FIRST, "banked 1000"));
        assertThat(match.reveal().total(FIRST)).isEqualTo(1895);
        assertThat(match.reveal().turns()).isOne();
    }

    @Test
    void reachingTheTargetWithoutBankingWinsNothing() {
        var match = alone(0, "44444", "22346", "12346");

        roll(match, "44444");

        assertThat(match.isOver()).isFalse();
        assertThat(match.reveal().total(FIRST)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"'',EmptyHold", "22,NotScoring", "12,NotScoring", "11,NotRolled", "222,NotRolled"})
    void badHoldsAreRefused(String hold, String code) {
        assertThat(alone(0, "12246").check(FIRST, dice(hold).thenRoll()))
                .map(Refusal::code)
                .contains(code);
    }

    @Test
    void seatsGoInOrderAndTheFirstToBankTheTargetWinsAtOnce() {
        var rules = new Cubes(CubesOptions.players(3).withTotals(990, 995, 5));
        var match = Match.start(rules, rolling("22346", "33446", "11234", "12346"));

        assertThat(match.toAct()).isSameAs(THIRD);
        bank(match, "11");
        bank(match, "1");

        CubesView end = match.reveal();
        assertThat(end.winner()).contains(FIRST);
        assertThat(Seat.first(3).stream().map(end::total)).containsExactly(1000, 995, 25);
        assertThat(List.of(end.round(), end.turns(), end.rolls(), end.fouls())).containsExactly(2, 4, 4, 2);
    }

    @Test
    void eightSeatsKeepTheirOwnTotals() {
        var match = Match.start(new Cubes(CubesOptions.players(8).withTotals(995, 0, 5, 640, 900, 635, 10, 995)), 1);

        assertThat(Seat.first(8).stream().map(match.reveal()::total))
                .containsExactly(995, 0, 5, 640, 900, 635, 10, 995);
    }

    @Test
    void aTableOfThreeGoesOnUntilOneIsLeft() {
        var match = Match.start(
                new Cubes(CubesOptions.players(3).withTotals(40)), rolling("12346", "12346", "12346", "12346"));

        match.leave(FIRST, Departure.LEFT);
        bank(match, "1");
        bank(match, "1");
        assertThat(match.toAct()).isSameAs(SECOND);
        assertThat(match.reveal().total(FIRST)).isEqualTo(40);
        match.leave(SECOND, Departure.TIMEOUT);

        assertThat(match.outcome()).contains(Outcome.win(THIRD, "player 2 ran out of time"));
    }

    @Test
    void leavingOffTurnLeavesTheMoversRollAlone() {
        var match = Match.start(new Cubes(CubesOptions.players(3)), rolling("12346", "55346"));

        match.leave(SECOND, Departure.LEFT);
        bank(match, "1");

        assertThat(match.toAct()).isSameAs(THIRD);
    }

    @Test
    void leavingAGameAloneEndsItUnfinished() {
        var match = alone(0, "12346");

        match.leave(FIRST, Departure.LEFT);

        assertThat(match.outcome()).contains(Outcome.unfinished("player 1 left"));
    }

    @Test
    void eventsTellOfEveryRollInTheOrderDrawn() {
        List<Record> facts = new ArrayList<>();
        var match = Match.start(
                new Cubes(), rolling("64321", "2233", "22346", "51234", "11346"), event -> facts.add(event.fact()));

        roll(match, "1");
        bank(match, "15");

        assertThat(facts)
                .containsExactly(
                        new CubesEvent.Rolled(FIRST, List.of(6, 4, 3, 2, 1), 3),
                        new CubesEvent.Held(FIRST, dice("1"), 10, 10, false),
                        new CubesEvent.Rolled(FIRST, List.of(2, 2, 3, 3), 2),
                        new CubesEvent.Busted(FIRST, 10),
                        new CubesEvent.Rolled(SECOND, List.of(2, 2, 3, 4, 6), 3),
                        new CubesEvent.Busted(SECOND, 0),
                        new CubesEvent.Rolled(FIRST, List.of(5, 1, 2, 3, 4), 3),
                        new CubesEvent.Held(FIRST, dice("15"), 15, 15, false),
                        new CubesEvent.Banked(FIRST, 15, 15, false),
                        new CubesEvent.Rolled(SECOND, List.of(1, 1, 3, 4, 6), 3));
    }

    @Test
    void aTypedPositionShowsAsJsonWithWhatEachHoldWouldDo() {
        var rules = Options.withTyped(
                new Cubes(),
                Map.of(
                        "totals",
                        "40,960",
                        "first_player",
                        "2",
                        "turn_points",
                        "30",
                        "rolls_left",
                        "2",
                        "dice",
                        "4,1,2"));

        assertThat(Json.tree(Match.start(rules, 1).reveal())).isEqualTo(Json.parse("""
                {"players": [{"seat": 1, "total": 40, "on_barrel": false, "left": false},
                             {"seat": 2, "total": 960, "on_barrel": true, "left": false}],
                 "mover": 2, "winner": null, "dice": [1, 2, 4], "strike": false, "turn_points": 30, "rolls_left": 2,
                 "holds": [{"hold": [1], "points": 10, "turn_points": 40, "next_dice": 2, "rolls_left": 1,
                            "may_bank": true, "wins": true}],
                 "target": 1000, "barrel": 900, "round": 1, "turns": 1, "rolls": 1, "fouls": 0, "strikes": 0}"""));
    }

    @Test
    void aMoveInJsonMayListItsDiceInAnyOrder() {
        assertThat(Json.readTagged(Json.parse("{\"type\": \"bank\", \"hold\": [5, 1, 1]}"), CubesMove.class))
                .isEqualTo(dice("115").thenBank());
    }

    @ParameterizedTest
    @CsvSource({
        "player_count,0",
        "player_count,9",
        "totals,1000",
        "totals,7",
        "totals,-5",
        "totals,'5,5,5'",
        "first_player,3",
        "turn_points,3",
        "rolls_left,0",
        "rolls_left,4",
        "dice,7",
        "dice,'1,1,1,1,1,1'"
    })
    void aBadOptionIsRefusedByName(String key, String value) {
        assertThatThrownBy(() -> Options.withTyped(new Cubes(), Map.of(key, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(key);
    }

    @Test
    void aRecordedMatchStillOpens() throws IOException {
        Replay<?, ?> replay = Replay.load(Path.of("src/test/resources/cubes.cwreplay"));

        assertThat(replay.rules()).isInstanceOf(Cubes.class);
        assertThat(replay.outcome()).contains(Outcome.win(THIRD, "banked 1000"));
        assertThat(replay.eventCount()).isEqualTo(52);
    }
}
