package dev.cellwar.rules.cubes;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves as people type them: the faces to hold, and "roll" or "bank" before or after them. */
final class TypedMoves {
    private static final Pattern TOKEN = Pattern.compile("[0-9]|\\p{L}+|[^\\s\\p{Z},;.+&-]");
    private static final String HOW = "type the dice to hold and then roll or bank, as in '1 1 5 bank'; or 'hint'";

    private enum Wish {
        ROLL,
        BANK,
        HINT,
        UNSAID
    }

    private record Typed(Dice hold, Wish wish) {}

    private TypedMoves() {}

    static String describe(CubesMove move) {
        return move.hold() + (move instanceof CubesMove.Bank ? " bank" : " roll");
    }

    static CubesMove ask(CubesView view, Prompt prompt) {
        Dice roll = view.dice();
        String question = "Hold which dice? (such as '" + roll.scoring() + "', 'roll', 'bank' or 'hint')";
        Typed typed = prompt.ask(question, text -> parse(text, roll));
        while (typed.wish() == Wish.HINT) {
            prompt.say("Fewest turns on average: " + describe(new OptimalStrategy().move(roll, view.turn(), 0)));
            typed = prompt.ask(question, text -> parse(text, roll));
        }
        boolean banks = typed.wish() == Wish.UNSAID
                ? banks(view.turn().after(roll, typed.hold()), prompt)
                : typed.wish() == Wish.BANK;
        return banks ? typed.hold().thenBank() : typed.hold().thenRoll();
    }

    /** Asks whether to bank, unless there is nothing to choose. */
    private static boolean banks(Turn turn, Prompt prompt) {
        if (!turn.mayBank() || turn.rollsLeft() == 0 || turn.reachesTarget()) {
            return turn.mayBank();
        }
        String dice = turn.dice() == 1 ? "1 die" : turn.dice() + " dice";
        return prompt.ask("Roll " + dice + " or bank " + turn.points() + "? (r/b)", text -> {
            Wish wish = wish(text.strip().toLowerCase(Locale.ROOT));
            if (wish != Wish.ROLL && wish != Wish.BANK) {
                throw new BadInputException("type 'roll' or 'bank'");
            }
            return wish == Wish.BANK;
        });
    }

    private static Typed parse(String text, Dice roll) {
        List<Integer> faces = new ArrayList<>();
        Wish wish = Wish.UNSAID;
        boolean all = false;
        for (Matcher token = TOKEN.matcher(text.toLowerCase(Locale.ROOT)); token.find(); ) {
            String word = token.group();
            Wish said = wish(word);
            if (word.matches("[0-9]")) {
                faces.add(Integer.parseInt(word));
            } else if (word.matches("a|all")) {
                all = true;
            } else if (said != null && wish == Wish.UNSAID) {
                wish = said;
            } else if (!word.matches("hold|keep|and|then")) {
                throw new BadInputException("cannot read " + BadInputException.quote(word) + " here: " + HOW);
            }
        }
        if (faces.isEmpty() && !all && wish == Wish.UNSAID) {
            throw new BadInputException(HOW);
        }
        Dice hold = faces.isEmpty() ? roll.scoring() : Dice.fromJson(faces);
        if (!roll.allows(hold)) {
            throw new BadInputException(Refusals.ofHold(roll, hold).message());
        }
        return new Typed(hold, wish);
    }

    private static @Nullable Wish wish(String word) {
        return switch (word) {
            case "r", "roll" -> Wish.ROLL;
            case "b", "bank" -> Wish.BANK;
            case "h", "hint", "?" -> Wish.HINT;
            default -> null;
        };
    }
}
