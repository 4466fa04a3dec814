package dev.cellwar.gallery.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.PlayingCard;
import dev.cellwar.core.PublicMove;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.secrets.Pile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class PlayTest {
    @Test
    void everyDealOfHeartsAddsTo26Or78() {
        Set<Double> sums = new HashSet<>();
        for (int seed = 0; seed < 400; seed++) {
            var match = Match.start(new Hearts(), seed);
            Bots.playOut(match, Collections.nCopies(4, Bots.random(seed)));
            sums.add(match.scores().orElseThrow().list().stream()
                    .mapToDouble(score -> -score)
                    .sum());
        }

        assertThat(sums).containsExactlyInAnyOrder(26.0, 78.0);
    }

    @Test
    void inHeartsAGuessRecallsThePassAndWhoDidNotFollowSuit() {
        for (int seed = 0; seed < 10; seed++) {
            var match = Match.start(new Hearts(), seed);
            Chance random = Chance.seeded(seed);
            List<PlayingCard> passed = new ArrayList<>();
            Set<List<?>> voids = new HashSet<>();
            while (!match.isOver()) {
                Seat seat = match.toAct();
                Hearts.State state = match.reveal();
                if (seat == Seat.FIRST && !state.isPassing()) {
                    var hands = match.observe(seat).imagine(random).reveal().hands();
                    assertThat(passed)
                            .allMatch(card -> hands.get(Seat.SECOND).things().contains(card));
                    Seat.first(4)
                            .forEach(each -> assertThat(hands.get(each).things())
                                    .noneMatch(card -> voids.contains(List.of(each, card.suit()))));
                }
                PlayingCard card = match.observe(seat).sample(random).card();
                if (seat == Seat.FIRST && state.isPassing()) {
                    passed.add(card);
                } else if (!state.trick().isEmpty() && state.trick().get(0).suit() != card.suit()) {
                    voids.add(List.of(seat, state.trick().get(0).suit()));
                }
                match.play(seat, new Hearts.Put(card));
                passed.removeAll(match.reveal().trick().things());
                passed.removeAll(match.reveal().played().toList());
            }
            assertThat(voids).isNotEmpty();
        }
    }

    @Test
    void inGoofspielGuessedBidsExplainWhoTookEachPrize() {
        Chance random = Chance.seeded(1);
        var match = Match.start(new Goofspiel(new Goofspiel.Rules(13, false, true)), 1);
        Set<List<Integer>> guesses = new HashSet<>();
        for (int round = 0; round < 13; round++) {
            List<Integer> own = match.reveal().players().get(Seat.FIRST).bids().things();
            List<Integer> real =
                    match.reveal().players().get(Seat.SECOND).bids().things();
            for (int i = 0; i < 10; i++) {
                var guess = match.observe(Seat.FIRST).imagine(random).reveal();
                List<Integer> guessed = guess.players().get(Seat.SECOND).bids().things();
                guesses.add(guessed);
                for (int bid = 0; bid < round; bid++) {
                    assertThat(guessed.get(bid).compareTo(own.get(bid)))
                            .isEqualTo(real.get(bid).compareTo(own.get(bid)));
                }
            }
            Seat.first(2).forEach(seat -> match.play(seat, match.observe(seat).sample(random)));
        }

        assertThat(guesses).hasSizeGreaterThan(50);
        assertThat(match.spectate()
                        .orElseThrow()
                        .players()
                        .get(Seat.SECOND)
                        .bids()
                        .possible(0))
                .hasSize(13);
    }

    @Test
    void atTicTacToeSearchLosesToNoLineOfPlay() {
        for (int seed = 0; seed < 3; seed++) {
            for (Seat searcher : Seat.first(2)) {
                assertThat(lostLines(Match.start(new TicTacToe(), 0), searcher, Bots.mcts(seed, 1000)))
                        .as("seed %d, player %s", seed, searcher)
                        .isEmpty();
            }
        }
    }

    private static List<String> lostLines(
            Match<TicTacToe.Mark, TicTacToe.Board> match, Seat searcher, Bot<TicTacToe.Mark, TicTacToe.Board> bot) {
        if (match.isOver()) {
            boolean lost = match.outcome().orElseThrow().winners().contains(searcher.other());
            return lost ? List.of(match.reveal().cells()) : List.of();
        }
        var mover = match.observe(match.toAct());
        List<String> lost = new ArrayList<>();
        for (TicTacToe.Mark mark : mover.seat() == searcher ? List.of(bot.choose(mover)) : mover.moves()) {
            var next = match.fork(ChanceSource.scripted());
            next.play(mover.seat(), mark);
            lostLines(next, searcher, bot).forEach(line -> lost.add(mark.cell() + " " + line));
        }
        return lost;
    }

    @Test
    void inHanabiNobodySeesItsOwnCardsAndGuessesFitEveryHint() {
        int hintsChecked = 0;
        for (int seed = 0; seed < 20; seed++) {
            int seats = 2 + seed % 4;
            var match = Match.start(new Hanabi(new Hanabi.Table(seats)), seed);
            Chance random = Chance.seeded(seed);
            // By seat and place, all that a card has been told.
            Map<Seat, List<Predicate<Hanabi.Card>>> told = new HashMap<>();
            Seat.first(seats).forEach(seat -> told.put(seat, new ArrayList<>(Collections.nCopies(5, card -> true))));
            while (!match.isOver()) {
                Seat seat = match.toAct();
                assertThat(match.observe(seat).view().cards().hands().get(seat).known())
                        .isEmpty();
                Pile<Hanabi.Card> guess = match.observe(seat)
                        .imagine(random)
                        .reveal()
                        .cards()
                        .hands()
                        .get(seat);
                for (int i = 0; i < guess.size(); i++) {
                    assertThat(guess.get(i)).matches(told.get(seat).get(i));
                    hintsChecked += guess.possible(i).size() < 25 ? 1 : 0;
                }
                List<Hanabi.Move> safe = match.observe(seat).moves().stream()
                        .filter(move -> !(move instanceof Hanabi.Play))
                        .toList();
                Hanabi.Move move = random.pick(safe);
                if (move instanceof Hanabi.Discard discard) {
                    told.get(seat).remove(discard.place() - 1);
                    told.get(seat).add(card -> true);
                } else if (move instanceof Hanabi.HintColour hint) {
                    note(match.reveal(), hint.to(), told, card -> card.colour() == hint.colour());
                } else if (move instanceof Hanabi.HintRank hint) {
                    note(match.reveal(), hint.to(), told, card -> card.rank() == hint.rank());
                }
                match.play(seat, move);
            }
        }
        assertThat(hintsChecked).isGreaterThan(1000);
    }

    private static void note(
            Hanabi.State state, Seat to, Map<Seat, List<Predicate<Hanabi.Card>>> told, Predicate<Hanabi.Card> test) {
        Pile<Hanabi.Card> hand = state.cards().hands().get(to);
        for (int i = 0; i < hand.size(); i++) {
            told.get(to).set(i, told.get(to).get(i).and(test.test(hand.get(i)) ? test : test.negate()));
        }
    }

    @Test
    void inHanabiPlayersWhoPeekCanWinTogether() {
        List<Integer> winners = new ArrayList<>();
        for (int seed = 0; seed < 10; seed++) {
            var match = Match.start(new Hanabi(new Hanabi.Table(4)), seed);
            Bots.playOut(match, Collections.nCopies(4, observation -> peek(match.reveal(), observation.moves())));
            assertThat(match.scores().orElseThrow().list())
                    .containsOnly((double) match.reveal().cards().played().size());
            winners.add(match.outcome().orElseThrow().winners().size());
        }

        assertThat(winners).containsOnly(0, 4);
    }

    private static Hanabi.Move peek(Hanabi.State state, List<Hanabi.Move> moves) {
        List<Hanabi.Card> hand = state.cards().hands().get(state.mover()).things();
        Hanabi.Move waiting = moves.get(moves.size() - 1);
        for (int i = 0; i < hand.size(); i++) {
            int height = state.cards().height(hand.get(i).colour());
            if (hand.get(i).rank() == height + 1) {
                return new Hanabi.Play(i + 1);
            } else if (hand.get(i).rank() <= height && moves.contains(new Hanabi.Discard(i + 1))) {
                waiting = new Hanabi.Discard(i + 1);
            }
        }
        return waiting;
    }

    @Test
    void atLeducSearchWinsChipsFromRandomAndFoldsAtTimes() {
        int hands = 200;
        double won = 0;
        List<Object> folds = new ArrayList<>();
        for (int seed = 0; seed < hands; seed++) {
            Seat searcher = Seat.of(1 + seed % 2);
            var match = Match.start(new Leduc(), ChanceSource.seeded(seed / 2), event -> {
                if (event.fact().equals(new PublicMove(searcher, Leduc.Move.FOLD))) {
                    folds.add(event);
                }
            });
            List<Bot<Leduc.Move, Leduc.State>> bots = new ArrayList<>(Collections.nCopies(2, Bots.random(seed)));
            bots.set(searcher.index(), Bots.mcts(seed, 1000));
            Bots.playOut(match, bots);
            won += match.scores().orElseThrow().of(searcher);
        }

        assertThat(won / hands).isGreaterThan(0.3);
        assertThat(folds).isNotEmpty();
    }
}
