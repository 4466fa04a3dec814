package dev.cellwar.rules.cubes.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.cubes.CubesMove;
import dev.cellwar.rules.cubes.CubesView;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.rules.cubes.OptimalStrategy;
import dev.cellwar.rules.cubes.Turn;
import dev.cellwar.rules.cubes.scoring.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves as people type them: the faces to hold, and "roll" or "bank" before or after them. */
public final class TypedMoves {
    /** What {@code help} says. */
    public static final String HELP = """
            Type the dice to hold: 1 1 5, 115, 3x6, two ones, две единицы, or all (все).
            Add roll (бросить) or bank (банк, записать), or you are asked. Either alone holds all that scores.
            hint (подсказка) shows the best move.""";

    private static final Pattern TOKEN = Pattern.compile("[1-6]'?s(?!\\p{L})|[0-9]|\\p{L}+|[^ ,;:.!+&/()\\[\\]'\"«»-]");
    private static final String ALL = "a|all|everything|все";
    private static final String FILLERS =
            "hold|keep|take|and|then|the|of|i|please|я|и|в|потом|затем|держ(?:у|ать)|беру|взять"
                    + "|остав(?:ить|ляю|лю|ь)|отлож(?:ить|у|и)|откладываю|очки|points";
    private static final String REROLL = "reroll|throw|перебр(?:ос|осить|асываю|ошу)|перекинуть";
    private static final String TAKE_AWAY = "заб(?:рать|ираю|еру)";
    private static final String ROLL = "r|roll|again|more|continue|к|ролл?|брос(?:ок|ить|ать|аю|ай|аем|ь)?|брошу"
            + "|ки(?:нуть|дать|даю|дай|ну|нь)|еще|дальше|продолж(?:ить|аю)|рискну(?:ть)?|" + REROLL;
    private static final String BANK =
            "b|bank|stop|stay|stand|pass|enough|done|save|з|банк(?:ую|овать)?|стоп|хватит|пас"
                    + "|зап(?:исать|исываю|иши|ишу|ись)|пиш(?:у|и|ем)|сохран(?:ить|яю)|" + TAKE_AWAY;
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
        Function<String, Answer> parser = TypedText.inAnyLayout(text -> parse(text, roll), prompt);
        Answer answer = prompt.ask(question, parser);
        while (answer.command() == Command.HINT) {
            prompt.say("Fewest turns on average: " + describe(new OptimalStrategy().move(roll, view.turn(), 0)));
            answer = prompt.ask(question, parser);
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
        return prompt.ask(
                "Roll " + dice + " or bank " + turn.points() + "? (r/b)",
                TypedText.inAnyLayout(text -> saysBank(text, turn), prompt));
    }

    private static boolean saysBank(String text, Turn turn) {
        // The question's own numbers may be said back.
        String said = TypedText.plain(text)
                .replaceFirst("^(roll|бросить) " + turn.dice() + "(?: dice| die)?$", "$1")
                .replaceFirst("^(bank|банк|записать) " + turn.points() + "$", "$1");
        List<Command> commands = words(said).stream()
                .filter(word -> !word.matches(FILLERS))
                .map(TypedMoves::command)
                .distinct()
                .toList();
        if (!commands.equals(List.of(Command.ROLL)) && !commands.equals(List.of(Command.BANK))) {
            throw new BadInputException("type 'roll' or 'bank'");
        }
        return commands.get(0) == Command.BANK;
    }

    private static Answer parse(String text, Dice roll) {
        List<String> words = words(TypedText.plain(text));
        TypedDice dice = new TypedDice(words, roll);
        Command command = Command.NONE;
        boolean all = false;
        boolean diceMayFollow = true;
        int at = 0;
        while (at < words.size()) {
            String word = words.get(at);
            int used = diceMayFollow ? dice.readAt(at) : 0;
            Command said = command(word);
            // A last "и" joins nothing: it is the key of b.
            boolean isFiller = word.matches(FILLERS) && !(word.equals("и") && at == words.size() - 1);
            if (said != Command.NONE && (command == Command.NONE || command == said)) {
                command = said;
                // With dice after them, these would mean to throw those dice, or only to hold them.
                diceMayFollow &= !word.matches(REROLL + "|" + TAKE_AWAY);
            } else if (word.matches(ALL) && (diceMayFollow || command == Command.BANK)) {
                all = true;
            } else if (used == 0 && !isFiller) {
                throw new BadInputException("cannot read " + BadInputException.quote(word) + " here: " + USAGE);
            }
            at += Math.max(1, used);
        }
        if (dice.faces().isEmpty() && !all && command == Command.NONE) {
            throw new BadInputException(USAGE);
        }
        Dice hold = dice.faces().isEmpty() ? roll.scoring() : Dice.fromJson(dice.faces());
        if (!roll.allows(hold)) {
            throw new BadInputException(Refusals.ofHold(roll, hold).message());
        }
        return new Answer(hold, command);
    }

    private static List<String> words(String plain) {
        List<String> words = new ArrayList<>();
        // On a Russian layout the comma's key types б.
        String text = plain.replaceAll("(?<=[0-9])б(?= ?[0-9])", ",")
                .replace("pair of", "pair")
                .replace("еще раз", "еще");
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            words.add(token.group());
        }
        if (words.contains("б")) {
            throw new BadInputException("'б' could be банк or бросить; type the whole word");
        }
        return words;
    }

    private static Command command(String word) {
        if (word.matches(ROLL)) {
            return Command.ROLL;
        } else if (word.matches(BANK)) {
            return Command.BANK;
        }
        return word.matches("h|hint|\\?|advice|подска(?:зка|зку|жи)|совет") ? Command.HINT : Command.NONE;
    }
}
