package dev.cellwar.rules.durak.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Phase;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.ArrayList;
import java.util.List;

/** Asks a person for a move, and reads the answer. */
public final class TypedMoves {
    /** What {@code help} says. */
    public static final String HELP = """
            Put a card by its rank and suit: 9H, QS, 10♦, queen of spades, Д♠, дама пик, 6ч.
            11 to 14 are J, Q, K and A. To attack with several, name them all: QS QH.
            take (беру) picks the cards up, and endturn (бито) ends your attack.""";

    private TypedMoves() {}

    public static DurakMove ask(Observation<DurakMove, DurakView> observation, Prompt prompt) {
        DurakView view = observation.view();
        List<Card> kept = Card.parseAll(prompt.keptFromLastMove());
        if (!kept.isEmpty()) {
            boolean sameBout = !view.table().isEmpty() && view.phase() != Phase.DEFENDING;
            if (sameBout && view.playable().contains(kept.get(0))) {
                return first(kept.stream().map(DurakMove::put).toList(), prompt);
            }
            prompt.say(Cards.names(kept) + " could not be added.");
        }
        DurakMove first = observation.moves().get(0);
        boolean forced = !(first instanceof DurakMove.Put);
        return first(
                prompt.ask(
                        question(view),
                        TypedText.inAnyLayout(
                                answer -> forced && answer.isBlank() ? List.of(first) : parse(answer, view), prompt)),
                prompt);
    }

    /** The defender answers each card, so the others wait for the attacker's next move. */
    private static DurakMove first(List<DurakMove> moves, Prompt prompt) {
        if (moves.size() > 1) {
            prompt.keepForNextMove(Cards.names(cards(moves.subList(1, moves.size()))));
        }
        return moves.get(0);
    }

    private static String question(DurakView view) {
        String playable = Cards.names(view.playable());
        if (view.table().isEmpty()) {
            return "Lead a card, such as " + view.playable().get(0);
        }
        if (view.phase() == Phase.DEFENDING) {
            Card attack = toBeat(view);
            return playable.isEmpty()
                    ? "Nothing beats " + attack + ": take [Enter]"
                    : "Beat " + attack + " (" + playable + ") or take";
        }
        return playable.isEmpty() ? "Nothing to add: endturn [Enter]" : "Add a card (" + playable + ") or endturn";
    }

    private static List<DurakMove> parse(String answer, DurakView view) {
        List<DurakMove> moves = TypedLine.read(answer, view.trump().suit());
        if (moves.size() == 1) {
            return moves;
        }
        List<Card> cards = new ArrayList<>(cards(moves));
        if (view.phase() != Phase.DEFENDING) {
            requireAttack(cards, view);
            return moves;
        }
        // A defender may name the card to beat as well.
        if (!cards.remove(toBeat(view)) || cards.size() > 1) {
            throw new BadInputException("only " + toBeat(view) + " is to be beaten; type one card, or take");
        }
        return List.of(DurakMove.put(cards.get(0)));
    }

    /** Refuses the whole line, so that its first card is not played for nothing. */
    private static void requireAttack(List<Card> cards, DurakView view) {
        for (Card card : cards) {
            if (!view.hand().contains(card)) {
                throw new BadInputException("you do not hold " + card);
            } else if (cards.indexOf(card) != cards.lastIndexOf(card)) {
                throw new BadInputException(card + " is named twice");
            } else if (view.table().isEmpty() && card.rank() != cards.get(0).rank()) {
                throw new BadInputException("cards that are led together must be of one rank");
            } else if (!view.playable().contains(card)) {
                throw new BadInputException(card + " cannot be added now");
            }
        }
    }

    private static List<Card> cards(List<DurakMove> puts) {
        return puts.stream().map(put -> ((DurakMove.Put) put).card()).toList();
    }

    private static Card toBeat(DurakView view) {
        return view.table().get(view.table().size() - 1).attack();
    }
}
