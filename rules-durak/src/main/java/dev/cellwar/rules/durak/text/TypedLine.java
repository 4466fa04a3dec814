package dev.cellwar.rules.durak.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PlayingCard;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.Suit;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a line, in English or Russian, as a word that ends one's part in a bout or as cards. */
final class TypedLine {
    private static final Pattern TAKE = Pattern.compile("t|(?:i|ill|iwill)?(?:take|taking|pick(?:it|them)?up|pick)"
            + "(?:it|them|all|cards|thecards)?|(?:я|ладно)?(?:беру|взять|взяла?|возьму|забираю|забрать|заберу|забрала?"
            + "|брать|принимаю|принять|приняла?|поднимаю|снимаю|тяну)(?:все|карты|карту)?");
    /** "Бери" is what the attacker says to one who takes. */
    private static final Pattern ENDTURN = Pattern.compile("e|(?:i|im|iam)?(?:end(?:of|my|the)?(?:turn)?|done|pass)"
            + "|finish(?:ed)?|enough|beaten|discard|bito|(?:я|все)?(?:бит[оаы]|отбой|вотбой|отбито|пас|пасс|пасую"
            + "|хватит|готово|конец(?:хода)?|(?:закончить|завершить)(?:ход)?|закончила?|бери|забирай)|все");

    private static final Pattern AROUND_CARDS = Pattern.compile("(?<![a-zа-я])(?:i|put|play|lead|add|throw(?: in)?"
            + "|attack|beat|defend|cover|with|on|я|хожу|ход|ходить|кладу|положить|бью(?:сь)?|бить|побить|крою|покрыть"
            + "|отбива(?:ю|юсь)|отбить(?:ся)?|подки(?:дываю|нуть|ну)|кидаю|на|еще)(?![a-zа-я])|->|[>→]");
    private static final Pattern TRUMP = Pattern.compile("trumps?|козыр(?:н(?:ая|ую|ой|ый|ым|ого)|ь|и|я|ей|ем)");

    private TypedLine() {}

    /** Returns one move, or a move for each of several cards. */
    static List<DurakMove> read(String line, Suit trump) {
        String text = TypedText.plain(line);
        String joined = text.replaceAll("[ _,.!'\"«»-]", "");
        if (TAKE.matcher(joined).matches()) {
            return List.of(DurakMove.TAKE);
        } else if (ENDTURN.matcher(joined).matches()) {
            return List.of(DurakMove.ENDTURN);
        }
        String names = AROUND_CARDS.matcher(text).replaceAll(" ");
        List<PlayingCard> cards =
                TypedText.cards(TRUMP.matcher(names).replaceAll(" " + "♣♦♥♠".charAt(trump.ordinal())));
        if (cards.isEmpty() && joined.matches("(?:put)?(?:[6-9]|1[0-4]|[jqka])[cdhs♣♦♥♠]")) {
            // Spaces mean nothing within one card's name.
            cards = TypedText.cards(joined.replace("put", ""));
        }
        if (cards.isEmpty()) {
            throw new BadInputException(quote(line) + whyNot(names));
        }
        return cards.stream().map(TypedLine::put).toList();
    }

    private static String whyNot(String names) {
        if (names.equals("б")) {
            return " could be беру or бито; type the whole word";
        } else if (TypedText.cards(names + " ♠").size() == 1) {
            return " needs a suit: C, D, H or S, or трефы, бубны, черви or пики";
        }
        return " is not a move; type a card such as 9H or QS, take or endturn";
    }

    private static DurakMove put(PlayingCard card) {
        if (card.rank() < Cards.LOWEST_RANK) {
            throw new BadInputException("there is no " + card + " in this deck; its ranks run from 6 to the ace");
        }
        return DurakMove.put(Card.of(card.rank(), Suit.values()[card.suit().ordinal()]));
    }
}
