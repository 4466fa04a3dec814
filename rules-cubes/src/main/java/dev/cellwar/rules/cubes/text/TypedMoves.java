package dev.cellwar.rules.cubes.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.OptimalStrategy;
import dev.cellwar.rules.cubes.Turn;
import dev.cellwar.rules.cubes.scoring.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves as people type them: the faces to hold, and "roll" or "bank" before or after them. */
public final class TypedMoves {
    private static final Pattern TOKEN = Pattern.compile("[0-9]|\\p{L}+|[^\\s\\p{Z},;.+&-]");
    private static final String USAGE = "type the dice to hold and then roll or bank, as in '1 1 5 bank'; or 'hint'";

    private enum Command {
        ROLL,
        BANK,
        HINT,
        NONE
    }

    private record Answer(Dice hold, Command command) {}

    private TypedMoves() {}

    public static String describe(CubesMove move) {
        return move.hold() + (move instanceof CubesMove.Bank ? " bank" : " roll");
    }

    public static CubesMove ask(CubesView view, Prompt prompt) {
        Dice roll = view.dice();
        String question = "Hold which dice? (such as '" + roll.scoring() + "', 'roll', 'bank' or 'hint')";
        Answer answer = prompt.ask(question, text -> parse(text, roll));
        while (answer.command() == Command.HINT) {
            prompt.say("Fewest turns on average: " + describe(new OptimalStrategy().move(roll, view.turn(), 0)));
            answer = prompt.ask(question, text -> parse(text, roll));
        }
        boolean banks = answer.command() == Command.NONE
                ? banks(view.turn().after(roll, answer.hold()), prompt)
                : answer.command() == Command.BANK;
        return banks ? answer.hold().thenBank() : answer.hold().thenRoll();
    }

    /** Asks whether to bank, unless there is nothing to choose. */
    private static boolean banks(Turn turn, Prompt prompt) {
        if (!turn.mayBank() || turn.rollsLeft() == 0 || turn.reachesTarget()) {
            return turn.mayBank();
        }
        String dice = turn.dice() == 1 ? "1 die" : turn.dice() + " dice";
        return prompt.ask("Roll " + dice + " or bank " + turn.points() + "? (r/b)", text -> {
            Command command = command(text.strip().toLowerCase(Locale.ROOT));
            if (command != Command.ROLL && command != Command.BANK) {
                throw new BadInputException("type 'roll' or 'bank'");
            }
            return command == Command.BANK;
        });
    }

    private static Answer parse(String text, Dice roll) {
        List<Integer> faces = new ArrayList<>();
        Command command = Command.NONE;
        boolean all = false;
        for (Matcher token = TOKEN.matcher(text.toLowerCase(Locale.ROOT)); token.find(); ) {
            String word = token.group();
            Command said = command(word);
            if (word.matches("[0-9]")) {
                faces.add(Integer.parseInt(word));
            } else if (word.matches("a|all")) {
                all = true;
            } else if (said != null && command == Command.NONE) {
                command = said;
            } else if (!word.matches("hold|keep|and|then")) {
                throw new BadInputException("cannot read " + BadInputException.quote(word) + " here: " + USAGE);
            }
        }
        if (faces.isEmpty() && !all && command == Command.NONE) {
            throw new BadInputException(USAGE);
        }
        Dice hold = faces.isEmpty() ? roll.scoring() : Dice.fromJson(faces);
        if (!roll.allows(hold)) {
            throw new BadInputException(Refusals.ofHold(roll, hold).message());
        }
        return new Answer(hold, command);
    }

    private static @Nullable Command command(String word) {
        return switch (word) {
            case "r", "roll" -> Command.ROLL;
            case "b", "bank" -> Command.BANK;
            case "h", "hint", "?" -> Command.HINT;
            default -> null;
        };
    }
}
