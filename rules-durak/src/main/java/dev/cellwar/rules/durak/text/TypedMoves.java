package dev.cellwar.rules.durak.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Phase;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.Locale;

/** Asks a person for a move, and reads the answer. */
public final class TypedMoves {
    private TypedMoves() {}

    public static DurakMove ask(Observation<DurakMove, DurakView> observation, Prompt prompt) {
        List<DurakMove> moves = observation.moves();
        DurakMove first = moves.get(0);
        boolean forced = !(first instanceof DurakMove.Put);
        return prompt.ask(question(observation.view()), answer -> forced && answer.isBlank() ? first : parse(answer));
    }

    private static String question(DurakView view) {
        String playable = Cards.names(view.playable());
        if (view.table().isEmpty()) {
            return "Lead a card, such as " + view.playable().get(0);
        }
        if (view.phase() == Phase.DEFENDING) {
            Card attack = view.table().get(view.table().size() - 1).attack();
            return playable.isEmpty()
                    ? "Nothing beats " + attack + ": take [Enter]"
                    : "Beat " + attack + " (" + playable + ") or take";
        }
        return playable.isEmpty() ? "Nothing to add: endturn [Enter]" : "Add a card (" + playable + ") or endturn";
    }

    public static DurakMove parse(String answer) {
        // Spaces, commas and invisible marks mean nothing in a move.
        String word = answer.toLowerCase(Locale.ROOT).replaceAll("[\\s\\p{Z}\\p{Cf}\\uFE0F_,-]", "");
        return switch (word) {
            case "take", "t" -> DurakMove.TAKE;
            case "endturn", "end", "e", "done", "pass" -> DurakMove.ENDTURN;
            default -> put(word.startsWith("put") ? word.substring("put".length()) : word, answer);
        };
    }

    private static DurakMove put(String card, String answer) {
        try {
            return DurakMove.put(
                    card.replace('♣', 'c').replace('♦', 'd').replace('♥', 'h').replace('♠', 's'));
        } catch (BadInputException e) {
            throw new BadInputException(
                    BadInputException.quote(answer) + " is not a move; type a card such as 9H or QS, take or endturn",
                    e);
        }
    }
}
