package dev.cellwar.rules.durak;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.bots.Guesser;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.function.Consumer;

/** Positions and play for tests. A is the first seat, which attacks first, and hearts are trumps. */
public final class Deals {
    public static final Seat A = Seat.FIRST;
    public static final Seat D = Seat.SECOND;

    private Deals() {}

    static Position position(String attacker, String defender, String deck) {
        List<Card> cards = Card.parseAll(deck);
        Card trump = cards.isEmpty() ? Card.parse("6H") : cards.get(cards.size() - 1);
        return new Position(Card.parseAll(attacker), Card.parseAll(defender), cards, trump, A);
    }

    public static Match<DurakMove, DurakView> start(String attacker, String defender) {
        return start(attacker, defender, "");
    }

    public static Match<DurakMove, DurakView> start(String attacker, String defender, String deck) {
        return start(DurakOptions.DEFAULT, attacker, defender, deck);
    }

    public static Match<DurakMove, DurakView> start(
            DurakOptions options, String attacker, String defender, String deck) {
        return Match.start(new Durak(options.withPosition(position(attacker, defender, deck))), 1);
    }

    /** Makes moves such as "7C take endturn", each by whoever is on turn. */
    public static Match<DurakMove, DurakView> play(Match<DurakMove, DurakView> match, String moves) {
        for (String move : moves.split(" ", -1)) {
            match.play(match.toAct(), move(move));
        }
        return match;
    }

    private static DurakMove move(String name) {
        return switch (name) {
            case "take", "t" -> DurakMove.TAKE;
            case "endturn", "e" -> DurakMove.ENDTURN;
            default -> DurakMove.put(name);
        };
    }

    /** Returns the code with which the player on turn would be refused a move, or "accepted". */
    static String answerTo(Match<DurakMove, DurakView> match, String move) {
        return match.check(match.toAct(), move(move)).map(Refusal::code).orElse("accepted");
    }

    public static DurakView view(Match<DurakMove, DurakView> match, Seat seat) {
        return match.observe(seat).view();
    }

    public static Guesser guesser(DurakView view, DurakOptions options) {
        return new DealGuesser(view, options);
    }

    static String hand(Match<DurakMove, DurakView> match, Seat seat) {
        return Cards.names(view(match, seat).hand());
    }

    /** Plays to the end at random, and shows the match before each move. */
    public static void playAtRandom(Match<DurakMove, DurakView> match, long seed, Consumer<Seat> beforeMove) {
        Chance random = Chance.seeded(Chance.derive(seed, 0));
        while (!match.isOver()) {
            Seat seat = match.toAct();
            beforeMove.accept(seat);
            match.play(seat, match.observe(seat).sample(random));
        }
    }
}
